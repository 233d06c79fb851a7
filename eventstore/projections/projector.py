"""Keeps the projections in step with the events, and derives them again when they are not."""

from collections.abc import Sequence
from contextlib import suppress

from sqlalchemy import Connection

from core.engine.audit import IllegalEvent, audit
from core.engine.journal import Summary
from core.registry.games import game_named
from core.support.errors import Damaged
from eventstore.log import streams
from eventstore.log.streams import Commit, Stream
from eventstore.projections import listings, scores, snapshots, statistics
from eventstore.sqlite import schema
from eventstore.sqlite.checksum import StaleProjectionError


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
    """Read a match, and return what ``summarise`` does."""
    return summarise(stream, streams.read(connection, stream))


def summarise(stream: Stream, commits: Sequence[Commit]) -> tuple[Summary, int]:
    """Replay a match under the rules, and return its summary and when it was last played."""
    try:
        summary = audit(game_named(stream.game), (commit.events for commit in commits))
    except IllegalEvent as illegal:
        raise streams.damaged(stream, illegal.number, str(illegal)) from illegal
    return summary, next(time for time, batch in reversed(commits) if streams.is_move(batch))


def add(connection: Connection, stream: Stream, summary: Summary, time: int) -> None:
    """Project a match that has no rows yet, leaving the standings to ``scores.rank_everyone``."""
    listings.project(connection, stream, summary, time)
    snapshots.add(connection, stream, summary.snapshots)
    scores.record(connection, stream, summary.results, time)
    statistics.project(connection, stream, summary.tallies, time)


def rebuild(connection: Connection, without: Stream | None = None) -> None:
    """Derive every projection from the events alone, leaving out the damaged matches."""
    # Deleting would go row by row, and so leave behind what damage has hidden.
    for table in schema.PROJECTIONS:
        table.drop(connection, checkfirst=True)
        table.create(connection)
    for stream in streams.every(connection):
        if stream != without:
            with suppress(Damaged):
                add(connection, stream, *derive(connection, stream))
    # Once at the end: ranking after each match would reread a name's results every time.
    scores.rank_everyone(connection)
