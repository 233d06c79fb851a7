"""Statistics: what each finished match counts for each name, and the running totals of that."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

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

from core.engine.scoring import Tally
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections.projection import Folded, Projection, StaleRowError
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.schema import match_key, metadata

tallies = Table(
    "tallies",
    metadata,
    match_key(),
    Column("name", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("counts", LargeBinary, nullable=False),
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


RECENT_MATCHES = 25


class Statistics(NamedTuple):
    """One name's figures in one game: the sum of all matches, and the latest ones, oldest first."""

    total: Counter[str]
    recent: list[Tally]


def update(connection: Connection, match: Folded) -> None:
    """Replace a match's tallies."""
    if match.summary.rescore:
        _replace(connection, match.stream, match.summary.tallies, match.last_move)


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match's tallies away."""
    _replace(connection, stream, {}, LastMove(0, 0))


PROJECTION = Projection(
    name="statistics", version=3, tables=(tallies, totals), update=update, forget=forget
)


def names(connection: Connection, game: str) -> list[str]:
    """Return everyone with figures in a game, those with the most matches first."""
    everyone = _totals(connection, game=game)
    return sorted(everyone, key=lambda name: (-everyone[name]["matches"], name))


def of_name(connection: Connection, game: str, name: str) -> Statistics:
    """Return a name's figures. It reads the same few rows however many matches there are."""
    latest = _tallies(connection, _TALLIES_BY_NAME_SHADOW, RECENT_MATCHES, game=game, name=name)
    recent = [tally for _name, tally in latest]
    return Statistics(_total(connection, game, name), recent[::-1])


def _replace(
    connection: Connection, stream: Stream, counted: Mapping[str, Tally], last_move: LastMove
) -> None:
    """Replace a match's tallies, and move the totals by the difference."""
    of_match = tallies.c.match_key == stream.key
    changes: dict[str, Counter[str]] = {name: Counter(tally) for name, tally in counted.items()}
    for name, former in _tallies(connection, _TALLIES_SHADOW, match_key=stream.key):
        changes.setdefault(name, Counter()).subtract(former)
    connection.execute(delete(tallies).where(of_match))
    for name, tally in counted.items():
        row = {"game": stream.game, "name": name, **last_move._asdict(), "counts": _encoded(tally)}
        connection.execute(
            insert(tallies), {"match_key": stream.key, **row, "checksum": checksum(*row.values())}
        )
    for name, change in changes.items():
        # A move after the win rarely counts for more than one name.
        if any(change.values()):
            _add_to_total(connection, stream.game, name, change)


def _add_to_total(connection: Connection, game: str, name: str, change: Counter[str]) -> None:
    # Adding counters drops what has come to zero, so a name goes with its last match.
    total = _total(connection, game, name) + change
    connection.execute(delete(totals).where(totals.c.game == game, totals.c.name == name))
    if total:
        row = {"game": game, "name": name, "counts": _encoded(total)}
        connection.execute(insert(totals), {**row, "checksum": checksum(*row.values())})


def _total(connection: Connection, game: str, name: str) -> Counter[str]:
    return _totals(connection, game=game, name=name).get(name, Counter())


def _encoded(tally: Tally) -> bytes:
    return json.dumps(tally, sort_keys=True, separators=(",", ":")).encode()


def _tallies(
    connection: Connection, shadow: Index, last: int = -1, **wanted: object
) -> list[tuple[str, Tally]]:
    latest_first = [column.desc() for column in tallies.c["sitting", "time", "match_key"]]
    query = select(tallies).filter_by(**wanted).order_by(*latest_first).limit(last)
    rows = connection.execute(query).all()
    if any(
        row.checksum != checksum(row.game, row.name, row.sitting, row.time, row.counts)
        for row in rows
    ):
        raise StaleRowError
    confirm(connection, shadow, [row.checksum for row in rows], *wanted.values(), last=last)
    return [(row.name, json.loads(row.counts)) for row in rows]


def _totals(connection: Connection, **wanted: object) -> dict[str, Counter[str]]:
    rows = connection.execute(select(totals).filter_by(**wanted)).all()
    if any(row.checksum != checksum(row.game, row.name, row.counts) for row in rows):
        raise StaleRowError
    confirm(connection, _TOTALS_SHADOW, [row.checksum for row in rows], *wanted.values())
    return {row.name: Counter(json.loads(row.counts)) for row in rows}
