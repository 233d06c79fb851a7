"""Looks for damage in the file, in the events and in the projections. It writes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, insert, select
from sqlalchemy.exc import DBAPIError

from core.engine.audit import IllegalEvent
from core.people.state import People
from core.registry.matches import audit
from core.support.errors import Conflict, Damaged, Unsupported
from core.support.language import _
from core.support.progress import Progress
from eventstore.log import people_stream, reader, streams
from eventstore.log.streams import Stream
from eventstore.projections import identities, projector
from eventstore.projections.projection import Folded, Projection
from eventstore.sqlite import schema
from eventstore.sqlite.database import Database

_Content = list[set[tuple[Any, ...]]] | None
"""The rows of some tables; None if they cannot be read."""


class FaultKind(Enum):
    """What can be done about a fault."""

    DAMAGED = auto()
    """The file or a match's events are; the match's beginning may be rescued."""
    DERIVED = auto()
    """Only a projection is wrong, and a rebuild mends it."""
    UNSUPPORTED = auto()
    """A match could not be checked, because it needs a newer release."""


class Fault(NamedTuple):
    """Something that ``verify`` found."""

    text: str
    kind: FaultKind = FaultKind.DAMAGED


def verify(database: Database, match_id: str | None, progress: Progress) -> list[Fault]:
    """Replay one match or all under the rules, and compare the projections with fresh ones."""
    whole = match_id is None
    with database.reading() as connection:
        chosen = list(streams.every(connection)) if whole else [streams.find(connection, match_id)]
    faults = list(_faults_of_the_file(database)) if whole else []
    with database.reading() as connection:
        people, people_version, fault = people_stream.read(connection)
    if whole and fault is not None:
        kind = FaultKind.UNSUPPORTED if isinstance(fault, Unsupported) else FaultKind.DAMAGED
        faults.append(Fault(str(fault), kind))
    projections = _current_projections(database)
    tables = _tables(projections, of_one_match=True)
    audited: list[tuple[Folded, _Content]] = []
    for done, stream in enumerate(chosen, 1):
        try:
            with suppress(Conflict):
                audited.append(_audited(database, stream, tables))
        except Unsupported as newer:
            faults.append(Fault(str(newer), FaultKind.UNSUPPORTED))
        except Damaged as damage:
            faults.append(Fault(str(damage)))
        progress(done / len(chosen))
    with database.reading() as connection:
        if people_stream.version(connection) != people_version:
            # Another program has renamed someone meanwhile, so there is nothing to compare with.
            return faults
    with _derived_afresh(projections, [match for match, _stored in audited], people) as fresh:
        for (stream, *_rest), stored in audited:
            if stored != _content(fresh, tables, stream):
                text = _(
                    "Match {id}: what is derived from it does not agree with its events.",
                    id=stream.id,
                )
                faults.append(Fault(text, FaultKind.DERIVED))
        if whole and not faults and not _sums_agree(database, fresh, projections):
            text = _("The high scores or statistics do not agree with the matches.")
            faults.append(Fault(text, FaultKind.DERIVED))
    return faults


def _faults_of_the_file(database: Database) -> Iterator[Fault]:
    try:
        with database.reading() as connection:
            findings = connection.exec_driver_sql("PRAGMA integrity_check(3)").scalars().all()
            orphans = connection.exec_driver_sql("PRAGMA foreign_key_check").first()
    except Damaged as damage:
        yield Fault(str(damage))
        return
    for finding in findings if findings != ["ok"] else ():
        yield Fault(
            _(
                "{path} is damaged: {cause}.",
                path=database.location,
                cause=" ".join(finding.split()),
            )
        )
    if orphans:
        yield Fault(_("The database holds parts of a match that is itself missing."))


def _current_projections(database: Database) -> list[Projection]:
    """Return the projections to check. One that is out of date is rebuilt before it is read."""
    outdated = []
    with suppress(Damaged), database.reading() as connection:
        outdated = projector.outdated(connection)
    return [projection for projection in projector.PROJECTIONS if projection not in outdated]


def _audited(
    database: Database, stream: Stream, tables: Sequence[Table]
) -> tuple[Folded, _Content]:
    with database.reading() as connection:
        history = reader.history(connection, stream)
        # In the same transaction, or a match that is being played would seem to disagree.
        stored = _content(connection, tables, stream)
    try:
        return Folded.of(stream, audit(history.game, history.batches), history), stored
    except IllegalEvent as illegal:
        raise streams.damaged(stream, illegal.number, str(illegal)) from illegal


@contextmanager
def _derived_afresh(
    projections: Sequence[Projection], matches: Sequence[Folded], people: People
) -> Iterator[Connection]:
    """Yield a scratch database with the projections of these matches."""
    with closing(Database(None)) as scratch, scratch.writing() as fresh:
        schema.matches.create(fresh)
        for match in matches:
            fresh.execute(insert(schema.matches), {**match.stream._asdict(), "version": 0})
        identities.derive(fresh, people)
        for projection in projections:
            projection.derive(fresh, matches)
        yield fresh


def _sums_agree(database: Database, fresh: Connection, projections: Sequence[Projection]) -> bool:
    summing = [one for one in projections if _tables([one], of_one_match=False)]
    parts, sums = _tables(summing, of_one_match=True), _tables(summing, of_one_match=False)
    if summing:
        sums.append(identities.identities)
    with database.reading() as stored:
        stored_parts, stored_sums = _content(stored, parts), _content(stored, sums)
    # If another program has finished a match meanwhile, there is nothing to compare with.
    return stored_parts != _content(fresh, parts) or stored_sums == _content(fresh, sums)


def _tables(projections: Sequence[Projection], *, of_one_match: bool) -> list[Table]:
    tables = (table for projection in projections for table in projection.tables)
    return [table for table in tables if ("match_key" in table.c) == of_one_match]


def _content(
    connection: Connection, tables: Sequence[Table], stream: Stream | None = None
) -> _Content:
    queries = [select(t).filter_by(match_key=stream.key) if stream else select(t) for t in tables]
    try:
        return [set(map(tuple, connection.execute(query))) for query in queries]
    except DBAPIError:
        return None
