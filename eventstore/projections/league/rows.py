"""The league's tables, and reading and writing their rows with all checks."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    delete,
    insert,
    select,
)

from core.engine.scoring import Placings
from core.league.totals import Totals
from eventstore.projections.league.spans import Span, Stretch
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import match_key, metadata

fixtures = Table(
    "league_fixtures",
    metadata,
    Column("time", Integer, nullable=False),
    match_key(),
    Column("placings", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("league_fixtures_by_time", "time", "match_key"),
)
_FIXTURES_SHADOW = shadow_index("league_fixtures_twin", fixtures, "match_key")
_FIXTURES_BY_TIME_SHADOW = shadow_index("league_fixtures_by_time_twin", fixtures, "time")

finishes = Table(
    "league_finishes",
    metadata,
    Column("time", Integer, nullable=False),
    match_key(),
    Column("person", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("league_finishes_by_person", "person", "time", "match_key"),
    sqlite_with_rowid=False,
)
_FINISHES_SHADOW = shadow_index("league_finishes_twin", finishes, "person", "time", "match_key")

sums = Table(
    "league_sums",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("totals", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
)
_SUMS_SHADOW = shadow_index("league_sums_twin", sums, "kind", "number")

_COMPACT = json.JSONEncoder(separators=(",", ":"))
_FIRST, _END = bindparam("first", type_=Integer), bindparam("end", type_=Integer)
_FIXTURE = Prepared(select(fixtures).where(fixtures.c.match_key == bindparam("stream")))
_FIXTURES = Prepared(select(fixtures).where(fixtures.c.time >= _FIRST, fixtures.c.time < _END))
_SUMS = Prepared(
    select(sums).where(
        sums.c.kind == bindparam("kind"), sums.c.number >= _FIRST, sums.c.number < _END
    )
)
_LAST_FINISHES = Prepared(
    select(finishes)
    .where(finishes.c.person == bindparam("person"))
    .order_by(finishes.c.time.desc(), finishes.c.match_key.desc())
    .limit(bindparam("count"))
)
_INSERT = {
    table: Prepared(insert(table).prefix_with("OR REPLACE")) for table in (fixtures, finishes, sums)
}


class Fixture(NamedTuple):
    """A match that ranks and has been won, under its stored names. The later is the greater."""

    time: int
    match_key: int
    placings: Placings


class Finish(NamedTuple):
    """A person's place in a match of the league. The later is the greater."""

    time: int
    match_key: int
    person: str
    place: int


def fixture_of(connection: Connection, key: int) -> Fixture | None:
    """Return the fixture of the match with this key, if it has one."""
    rows = _FIXTURE.rows(connection, stream=key)
    confirm(connection, _FIXTURES_SHADOW, [row[-1] for row in rows], key)
    return next(iter(_fixtures(rows)), None)


def fixtures_in(connection: Connection, times: range) -> list[Fixture]:
    """Return the fixtures that were won at these times."""
    rows = _FIXTURES.rows(connection, first=times.start, end=times.stop)
    confirm(connection, _FIXTURES_BY_TIME_SHADOW, [row[-1] for row in rows], within=times)
    return _fixtures(rows)


def last_finishes(connection: Connection, person: str, count: int) -> list[Finish]:
    """Return up to so many of a person's last finishes, oldest first."""
    rows = _LAST_FINISHES.rows(connection, person=person, count=count)
    confirm(connection, _FINISHES_SHADOW, [row[-1] for row in rows], person, last=count)
    return sorted(Finish(*fields) for fields in unsealed(rows))


def sum_over(connection: Connection, stretch: Stretch) -> Totals:
    """Return the totals of some consecutive spans."""
    rows = _SUMS.rows(connection, **stretch._asdict())
    numbers = range(stretch.first, stretch.end)
    confirm(connection, _SUMS_SHADOW, [row[-1] for row in rows], stretch.kind, within=numbers)
    totals = Totals()
    for _kind, _number, body in unsealed(rows):
        totals.update({tuple(key): count for *key, count in json.loads(body)})
    return totals


def sum_of(connection: Connection, span: Span) -> Totals:
    """Return the totals of one span."""
    return sum_over(connection, Stretch(span.kind, span.number, span.number + 1))


def put_sum(connection: Connection, span: Span, totals: Totals) -> None:
    """Replace a span's totals. A span without a match has no row."""
    if not totals:
        connection.execute(delete(sums).filter_by(**span._asdict()))
        return
    counts = sorted((*key, count) for key, count in totals.items())
    _insert(connection, sums, [(*span, _COMPACT.encode(counts).encode())])


def add_fixtures(connection: Connection, added: Iterable[Fixture]) -> None:
    """Store fixtures."""
    encoded = [(time, key, _COMPACT.encode(placings).encode()) for time, key, placings in added]
    _insert(connection, fixtures, encoded)


def add_finishes(connection: Connection, added: Iterable[Finish]) -> None:
    """Store finishes."""
    _insert(connection, finishes, added)


def remove_match(connection: Connection, key: int) -> None:
    """Remove a match's fixture and finishes."""
    for table in (fixtures, finishes):
        connection.execute(delete(table).filter_by(match_key=key))


def remove_people(connection: Connection) -> None:
    """Remove all that depends on who is who, which leaves the fixtures."""
    for table in (finishes, sums):
        connection.execute(delete(table))


def _insert(connection: Connection, table: Table, rows: Iterable[Sequence[object]]) -> None:
    _INSERT[table].run(connection, [sealed(table, row) for row in rows])


def _fixtures(rows: Sequence[Sequence[Any]]) -> list[Fixture]:
    return [
        Fixture(time, key, tuple(map(tuple, json.loads(body))))
        for time, key, body in unsealed(rows)
    ]
