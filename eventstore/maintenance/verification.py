"""Care of the store: finding damage, and rescuing what is left of a damaged match."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, insert, select
from sqlalchemy.exc import DBAPIError

from core.engine.audit import IllegalEvent, audit
from core.engine.events import Batch, ForkPoint, Started
from core.turns.match import Match
from core.registry.games import game_named
from core.support.errors import Conflict, Damaged, Refused
from core.support.language import _
from eventstore.exchange.transfer import Progress
from eventstore.journal.sql import SqlJournal
from eventstore.log import streams
from eventstore.log.streams import Stream
from eventstore.projections import projector, scores
from eventstore.sqlite import schema
from eventstore.store import EventStore, find

_OF_ONE_MATCH = (schema.listings, schema.snapshots, schema.results, schema.tallies)
_SUMMED = (schema.results, schema.tallies)
_SUMS = (schema.standings, schema.totals)


class Fault(NamedTuple):
    """Something that ``verify`` found; a ``derived`` one goes when the projections are rebuilt."""

    text: str
    derived: bool = False


def verify(
    box: EventStore, match_id: str | None = None, progress: Progress = lambda _share: None
) -> list[Fault]:
    """Replay one match or all under the rules, and compare the projections with fresh ones."""
    with box.database.reading() as connection:
        chosen = [find(connection, match_id)] if match_id is not None else streams.every(connection)
    faults = [] if match_id is not None else list(_faults_of_the_file(box))
    # The fresh projections go into a scratch database, so that verifying writes nothing.
    with closing(EventStore(None)) as scratch, scratch.database.writing() as fresh:
        for done, stream in enumerate(chosen, 1):
            with suppress(Conflict):
                faults += _faults_of_a_match(box, stream, fresh)
            progress(done / len(chosen))
        scores.rank_everyone(fresh)
        if match_id is None and not faults and not _sums_agree(box, fresh):
            faults.append(
                Fault(_("The high scores or statistics do not agree with the matches."), True)
            )
    return faults


def repair(box: EventStore) -> None:
    """Derive the indexes and the projections again. Events cannot be mended."""
    with box.database.writing() as connection:
        connection.exec_driver_sql("REINDEX matches")
        projector.rebuild(connection)


def rescue(box: EventStore, match_id: str, progress: Progress = lambda _share: None) -> Match[Any]:
    """Copy a match's intact beginning into a new one, as a fork. The damaged one stays."""
    with box.database.reading() as connection:
        stream = find(connection, match_id)
        batches = streams.intact_beginning(connection, stream)
    try:
        length = audit(game_named(stream.game), batches).length if batches else 0
    except IllegalEvent as illegal:
        batches = _before_event(batches, illegal.number)
        length = audit(game_named(stream.game), batches).length if batches else 0
    if not batches or not isinstance(started := batches[0][0], Started):
        raise Refused(
            _("Nothing of match {id} can be rescued: its very beginning is damaged.", id=stream.id)
        )
    progress(0.5)
    origin = ForkPoint(match=stream.id, position=length)
    batches[0] = (started.model_copy(update={"forked_from": origin}),)
    journal = SqlJournal.empty(box.database, stream.game)
    journal.append(0, batches, audit(game_named(stream.game), batches))
    return box.load(journal.id)


def _before_event(batches: list[Batch], number: int) -> list[Batch]:
    ends = accumulate(map(len, batches))
    return [batch for batch, end in zip(batches, ends, strict=True) if end <= number]


def _faults_of_the_file(box: EventStore) -> Iterator[Fault]:
    try:
        with box.database.reading() as connection:
            findings = connection.exec_driver_sql("PRAGMA integrity_check(3)").scalars().all()
            orphans = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    except Damaged as damage:
        yield Fault(str(damage))
        return
    for finding in findings if findings != ["ok"] else ():
        yield Fault(
            _(
                "{path} is damaged: {cause}.",
                path=box.database.location,
                cause=" ".join(finding.split()),
            )
        )
    if orphans:
        yield Fault(_("The database holds parts of a match that is itself missing."))


def _faults_of_a_match(box: EventStore, stream: Stream, fresh: Connection) -> list[Fault]:
    try:
        with box.database.reading() as connection:
            commits = streams.read(connection, stream)
            # In the same transaction, or a match that is being played would seem to disagree.
            stored = _rows(connection, _OF_ONE_MATCH, stream)
        summary, time = projector.summarise(stream, commits)
    except Damaged as damage:
        return [Fault(str(damage))]
    fresh.execute(insert(schema.matches).values(**stream._asdict(), version=0))
    projector.add(fresh, stream, summary, time)
    if stored == _rows(fresh, _OF_ONE_MATCH, stream):
        return []
    return [
        Fault(
            _("Match {id}: what is derived from it does not agree with its events.", id=stream.id),
            True,
        )
    ]


def _sums_agree(box: EventStore, fresh: Connection) -> bool:
    with box.database.reading() as stored:
        summed, sums = _rows(stored, _SUMMED), _rows(stored, _SUMS)
    # If another program has finished a match meanwhile, there is nothing to compare with.
    return summed != _rows(fresh, _SUMMED) or sums == _rows(fresh, _SUMS)


def _rows(
    connection: Connection, tables: tuple[Table, ...], stream: Stream | None = None
) -> "list[set[Row[*tuple[Any, ...]]]] | None":
    """Return these tables' rows, of one match or of all; None if they cannot be read."""
    queries = [select(t).filter_by(match_key=stream.key) if stream else select(t) for t in tables]
    try:
        return [set(connection.execute(query)) for query in queries]
    except DBAPIError:
        return None
