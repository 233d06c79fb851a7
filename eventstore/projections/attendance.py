"""Who is in which match, and a line for each person, so that listing people reads no match."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
)

from core.people.roster import Attendance
from core.people.state import People
from eventstore.log.streams import Stream
from eventstore.projections import identities
from eventstore.projections.projection import Folded, Projection, Regrouping, StaleRowError
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import match_key, metadata

appearances = Table(
    "appearances",
    metadata,
    match_key(),
    Column("person", Text, primary_key=True),
    Column("sitting", Integer, nullable=False),
    # The names that this person has in the match, as JSON.
    Column("names", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("appearances_by_person", "person", "match_key"),
    Index("appearances_by_recency", "person", "sitting", "match_key"),
    sqlite_with_rowid=False,
)
_APPEARANCES_SHADOW = shadow_index("appearances_twin", appearances, "match_key")

persons = Table(
    "persons",
    metadata,
    Column("name", Text, primary_key=True),
    Column("matches", Integer, nullable=False),
    Column("first_match", Integer, nullable=False),
    Column("last_sitting", Integer, nullable=False),
    Column("last_match", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_PERSONS_SHADOW = shadow_index("persons_twin", persons, "name")

_OF_MATCH = Prepared(select(appearances).where(appearances.c.match_key == bindparam("stream")))
_INSERT = Prepared(insert(appearances).prefix_with("OR REPLACE"))
_LINE_OF = Prepared(select(persons).where(persons.c.name == bindparam("person")))
_WRITE_LINE = Prepared(insert(persons).prefix_with("OR REPLACE"))


class _Appearance(NamedTuple):
    match_key: int
    person: str
    sitting: int
    names: str


def update(connection: Connection, match: Folded) -> None:
    """Bring a match's people up to date. Within a sitting, a move writes nothing."""
    rows = _of(match, identities.current(connection))
    old = _checked(_OF_MATCH.rows(connection, stream=match.stream.key))
    if set(rows) == set(old):
        return
    sitting = match.last_move.sitting
    if set(rows) == {row._replace(sitting=max(row.sitting, sitting)) for row in old}:
        _resume(connection, rows)
    else:
        _replace(connection, match.stream, rows)


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match away from its people."""
    _replace(connection, stream, [])


def fill(connection: Connection, matches: Sequence[Folded]) -> None:
    """Add all appearances first, and then write each person's line once."""
    people = identities.current(connection)
    _exchange(connection, [], [row for match in matches for row in _of(match, people)])


def follow(connection: Connection, change: Regrouping) -> None:
    """Hand the matches of some people to those whom their names now belong to."""
    theirs = appearances.c.person.in_(change.persons)
    old = _checked(connection.execute(select(appearances).where(theirs)))
    if len(old) != sum(_matches_of(connection, person) for person in change.persons):
        raise StaleRowError
    names: dict[tuple[int, int], list[str]] = defaultdict(list)
    for row in old:
        names[row.match_key, row.sitting] += json.loads(row.names)
    connection.execute(delete(appearances).where(theirs))
    new = [row for place, stored in names.items() for row in _rows(*place, stored, change.after)]
    _exchange(connection, old, new)


PROJECTION = Projection(
    name="attendance",
    version=1,
    tables=(appearances, persons),
    update=update,
    basis=lambda match: (match.summary.people, match.last_move.sitting),
    forget=forget,
    fill=fill,
    follow=follow,
)


def by_person(connection: Connection, **wanted: str) -> dict[str, Attendance]:
    """Return the attendance of everyone who is in a match, or of the one with this ``name``."""
    rows = connection.execute(select(persons).filter_by(**wanted)).all()
    confirm(connection, _PERSONS_SHADOW, [row.checksum for row in rows], *wanted.values())
    return {
        name: Attendance(matches, first_match, (last_sitting, last_match))
        for name, matches, first_match, last_sitting, last_match in unsealed(rows)
    }


def _of(match: Folded, people: People) -> list[_Appearance]:
    return _rows(match.stream.key, match.last_move.sitting, match.summary.people, people)


def _rows(key: int, sitting: int, names: Iterable[str], people: People) -> list[_Appearance]:
    grouped = people.group(sorted(names))
    return [_Appearance(key, person, sitting, json.dumps(own)) for person, own in grouped.items()]


def _resume(connection: Connection, rows: Sequence[_Appearance]) -> None:
    """Move the same people to a later sitting. With several matches in play, every move does."""
    _INSERT.run(connection, [sealed(appearances, row) for row in rows])
    for row in rows:
        stored = unsealed(_LINE_OF.rows(connection, person=row.person))
        if not stored:
            raise StaleRowError
        name, matches, first_match, *last = stored[0]
        line = (name, matches, first_match, *max(last, [row.sitting, row.match_key]))
        _WRITE_LINE.run(connection, [sealed(persons, line)])


def _replace(connection: Connection, stream: Stream, new: Sequence[_Appearance]) -> None:
    old = _checked(_OF_MATCH.rows(connection, stream=stream.key))
    confirm(connection, _APPEARANCES_SHADOW, [checksum(*row) for row in old], stream.key)
    connection.execute(delete(appearances).filter_by(match_key=stream.key))
    _exchange(connection, old, new)


def _exchange(
    connection: Connection, deleted: Sequence[_Appearance], new: Sequence[_Appearance]
) -> None:
    """Store appearances in place of deleted ones, and rewrite the lines of all who are in them."""
    _INSERT.run(connection, [sealed(appearances, row) for row in new])
    gained = Counter(row.person for row in new)
    gained.subtract(row.person for row in deleted)
    for person, more in gained.items():
        _write_line(connection, person, _matches_of(connection, person) + more)


def _write_line(connection: Connection, person: str, matches: int) -> None:
    connection.execute(delete(persons).filter_by(name=person))
    if not matches:
        return
    own, columns = select(appearances).filter_by(person=person).limit(1), appearances.c
    orders = ([columns.match_key], [columns.sitting.desc(), columns.match_key.desc()])
    ends = _checked(row for order in orders for row in connection.execute(own.order_by(*order)))
    if len(ends) != len(orders):
        raise StaleRowError
    first, last = ends
    line = (person, matches, first.match_key, last.sitting, last.match_key)
    _WRITE_LINE.run(connection, [sealed(persons, line)])


def _matches_of(connection: Connection, person: str) -> int:
    return sum(line.matches for line in by_person(connection, name=person).values())


def _checked(rows: Iterable[Sequence[Any]]) -> list[_Appearance]:
    return [_Appearance(*fields) for fields in unsealed(rows)]
