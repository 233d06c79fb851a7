"""Statistics: what each decided match counts for each person, and the running totals of that."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
    delete,
    insert,
    select,
)

from core.engine.scoring import Tally, joined
from core.people.state import People
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections import identities
from eventstore.projections.projection import Folded, Projection, Regrouping, StaleRowError
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import match_key, metadata

tallies = Table(
    "tallies",
    metadata,
    match_key(),
    Column("name", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    # The counts of each stored name that belongs to this person.
    Column("shares", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("tallies_by_name", "game", "name", "sitting", "time"),
    sqlite_with_rowid=False,
)
_TALLIES_SHADOW = shadow_index("tallies_twin", tallies, "match_key")
_TALLIES_BY_NAME_SHADOW = shadow_index(
    "tallies_by_name_twin", tallies, "game", "name", "sitting", "time", "match_key"
)

totals = Table(
    "totals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("counts", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_TOTALS_SHADOW = shadow_index("totals_twin", totals, "game", "name")

_INSERT_TALLY = Prepared(insert(tallies))

RECENT_MATCHES = 25


class Statistics(NamedTuple):
    """One name's figures in one game: the sum of all matches, and the latest ones, oldest first."""

    total: Counter[str]
    recent: list[Tally]


class _Row(NamedTuple):
    """One person's part in one match."""

    match_key: int
    name: str
    game: str
    sitting: int
    time: int
    shares: bytes

    @property
    def seal(self) -> int:
        return checksum(*self[1:])

    @property
    def tally(self) -> Tally:
        shares: list[Tally] = list(json.loads(self.shares).values())
        # Hardly anyone has played one match under two names, and joining is slow.
        return shares[0] if len(shares) == 1 else joined(shares)


def update(connection: Connection, match: Folded) -> None:
    """Replace a match's tallies."""
    if match.summary.rescore:
        _replace(connection, match.stream, match.summary.tallies, match.last_move)


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match's tallies away."""
    _replace(connection, stream, {}, LastMove(0, 0))


def follow(connection: Connection, change: Regrouping) -> None:
    """Hand some people's tallies to those whom their names now belong to."""
    theirs = tallies.c.name.in_(change.persons)
    former = _checked(connection.execute(select(tallies).where(theirs)))
    counted: dict[tuple[int, str, LastMove], dict[str, Tally]] = defaultdict(dict)
    for row in former:
        counted[row.match_key, row.game, LastMove(row.sitting, row.time)] |= json.loads(row.shares)
    connection.execute(delete(tallies).where(theirs))
    _exchange(connection, former, [])
    # A total that is left shows that a tally has been missed.
    if connection.execute(select(totals).where(totals.c.name.in_(change.persons))).first():
        raise StaleRowError
    rows = [row for match, own in counted.items() for row in _rows(*match, own, change.after)]
    _exchange(connection, [], rows)


PROJECTION = Projection(
    name="statistics",
    version=5,
    tables=(tallies, totals),
    update=update,
    forget=forget,
    follow=follow,
)


def names(connection: Connection, game: str) -> list[str]:
    """Return everyone with figures in a game, those with the most matches first."""
    everyone = _totals(connection, game=game)
    return sorted(everyone, key=lambda name: (-everyone[name]["matches"], name))


def of_name(connection: Connection, game: str, name: str) -> Statistics:
    """Return a person's figures. It reads the same few rows however many matches there are."""
    name = identities.current(connection).resolve(name)
    latest = _tallies(connection, _TALLIES_BY_NAME_SHADOW, RECENT_MATCHES, game=game, name=name)
    recent = [row.tally for row in latest]
    return Statistics(_total(connection, game, name), recent[::-1])


def _replace(
    connection: Connection, stream: Stream, counted: Mapping[str, Tally], last_move: LastMove
) -> None:
    former = _tallies(connection, _TALLIES_SHADOW, match_key=stream.key)
    rows = _rows(stream.key, stream.game, last_move, counted, identities.current(connection))
    connection.execute(delete(tallies).where(tallies.c.match_key == stream.key))
    _exchange(connection, former, rows)


def _rows(
    key: int, game: str, last_move: LastMove, counted: Mapping[str, Tally], people: People
) -> list[_Row]:
    return [
        _Row(key, person, game, *last_move, _encoded({name: counted[name] for name in own}))
        for person, own in people.group(counted).items()
    ]


def _exchange(connection: Connection, deleted: Sequence[_Row], new: Sequence[_Row]) -> None:
    """Store tallies in place of deleted ones, and move the totals by the difference."""
    _INSERT_TALLY.run(connection, [{**row._asdict(), "checksum": row.seal} for row in new])
    changes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in new:
        changes[row.game, row.name].update(row.tally)
    for row in deleted:
        changes[row.game, row.name].subtract(row.tally)
    for (game, name), change in changes.items():
        _add_to_total(connection, game, name, change)


def _add_to_total(connection: Connection, game: str, name: str, change: Counter[str]) -> None:
    # Adding counters drops what has come to zero, so a name goes with its last match.
    total = _total(connection, game, name) + change
    connection.execute(delete(totals).where(totals.c.game == game, totals.c.name == name))
    if total:
        connection.execute(insert(totals), sealed(totals, (game, name, _encoded(total))))


def _total(connection: Connection, game: str, name: str) -> Counter[str]:
    return _totals(connection, game=game, name=name).get(name, Counter())


def _encoded(counts: Mapping[str, object]) -> bytes:
    return json.dumps(counts, sort_keys=True, separators=(",", ":")).encode()


def _tallies(connection: Connection, shadow: Index, last: int = -1, **wanted: object) -> list[_Row]:
    latest_first = [column.desc() for column in tallies.c["sitting", "time", "match_key"]]
    query = select(tallies).filter_by(**wanted).order_by(*latest_first).limit(last)
    rows = _checked(connection.execute(query))
    confirm(connection, shadow, [row.seal for row in rows], *wanted.values(), last=last)
    return rows


def _checked(stored: Iterable[Sequence[Any]]) -> list[_Row]:
    pairs = [(_Row(*fields), seal) for *fields, seal in stored]
    if any(row.seal != seal for row, seal in pairs):
        raise StaleRowError
    return [row for row, _seal in pairs]


def _totals(connection: Connection, **wanted: object) -> dict[str, Counter[str]]:
    rows = connection.execute(select(totals).filter_by(**wanted)).all()
    confirm(connection, _TOTALS_SHADOW, [row.checksum for row in rows], *wanted.values())
    return {name: Counter(json.loads(counts)) for _game, name, counts in unsealed(rows)}
