"""Keeps the projections in step with the events, and derives them again when they are not."""


from sqlalchemy import Connection, delete

from core.errors import Damaged
from core.journal import Summary
from core.registry import game_named
from core.run import controller_for
from eventstore import listings, schema, scores, snapshots, statistics, streams
from eventstore.checksum import StaleProjectionError
from eventstore.streams import Stream


def project(connection: Connection, stream: Stream, summary: Summary, time: int) -> None:
    """Update every projection, in the transaction that has just appended the events."""
    listings.project(connection, stream, summary, time)
    snapshots.add(connection, stream, summary.snapshots)
    if summary.over:
        try:
            scores.project(connection, stream, summary.results, time)
            statistics.project(connection, stream, summary.tallies, time)
        except StaleProjectionError:
            rebuild(connection)


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match out of the scores and the totals; its other rows go when it is deleted."""
    try:
        scores.project(connection, stream, (), 0)
        statistics.project(connection, stream, {}, 0)
    except StaleProjectionError:
        rebuild(connection, without=stream)


def derive(connection: Connection, stream: Stream) -> tuple[Summary, int]:
    """Fold a match, and return its summary and when it was last played."""
    commits = streams.read(connection, stream)
    game = game_named(stream.game)
    timeline = controller_for(game).timeline_type.fold(game, (commit.events for commit in commits))
    return timeline.summary(), next(
        time for time, batch in reversed(commits) if streams.is_move(batch)
    )


def rebuild(connection: Connection, without: Stream | None = None) -> None:
    """Derive every projection from the events alone, leaving out the damaged matches."""
    connection.execute(delete(schema.listings))
    connection.execute(delete(schema.snapshots))
    scores.clear(connection)
    statistics.clear(connection)
    for stream in streams.every(connection):
        if stream == without:
            continue
        try:
            summary, time = derive(connection, stream)
        except Damaged:
            continue
        listings.project(connection, stream, summary, time)
        snapshots.add(connection, stream, summary.snapshots)
        scores.record(connection, stream, summary.results, time)
        statistics.project(connection, stream, summary.tallies, time)
    # Once at the end: ranking after each match would reread a name's results every time.
    scores.rank_everyone(connection)
