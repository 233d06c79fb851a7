"""Statistics: what each finished match counts for each name, and the running totals of that."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, Executable, delete, insert, select

from core.rules import Tally
from eventstore.checksum import StaleProjectionError, checksum
from eventstore.schema import tallies, totals
from eventstore.streams import Stream

RECENT_MATCHES = 50


class Record(NamedTuple):
    """One name's figures in one game: the sum of all matches, and the latest ones, oldest first."""

    total: Counter[str]
    recent: list[Tally]


def project(
    connection: Connection, stream: Stream, counted: Mapping[str, Tally], time: int
) -> None:
    """Replace a match's tallies, and move the totals by the difference."""
    of_match = tallies.c.match_key == stream.key
    changes: dict[str, Counter[str]] = {name: Counter(tally) for name, tally in counted.items()}
    for name, former in list(_tallies(connection, select(tallies).where(of_match))):
        changes.setdefault(name, Counter()).subtract(former)
    connection.execute(delete(tallies).where(of_match))
    for name, tally in counted.items():
        row = {"game": stream.game, "name": name, "time": time, "counts": _encoded(tally)}
        connection.execute(
            insert(tallies), {"match_key": stream.key, **row, "checksum": checksum(*row.values())}
        )
    for name, change in changes.items():
        _add_to_total(connection, stream.game, name, change)


def names(connection: Connection, game: str) -> list[str]:
    """Return everyone with figures in a game, those with the most matches first."""
    everyone = dict(_totals(connection, select(totals).where(totals.c.game == game)))
    return sorted(everyone, key=lambda name: (-everyone[name]["matches"], name))


def record_of(connection: Connection, game: str, name: str) -> Record:
    """Return a name's figures. It reads the same few rows however many matches there are."""
    latest = (
        select(tallies)
        .where(tallies.c.game == game, tallies.c.name == name)
        .order_by(tallies.c.time.desc())
        .limit(RECENT_MATCHES)
    )
    recent: list[Tally] = [tally for _name, tally in _tallies(connection, latest)]
    return Record(_total(connection, game, name), recent[::-1])


def clear(connection: Connection) -> None:
    """Drop all tallies and totals, before they are derived again."""
    connection.execute(delete(tallies))
    connection.execute(delete(totals))


def _add_to_total(connection: Connection, game: str, name: str, change: Counter[str]) -> None:
    # Adding counters drops what has come to zero, so a name goes with its last match.
    total = _total(connection, game, name) + change
    connection.execute(delete(totals).where(totals.c.game == game, totals.c.name == name))
    if total:
        row = {"game": game, "name": name, "counts": _encoded(total)}
        connection.execute(insert(totals), {**row, "checksum": checksum(*row.values())})


def _total(connection: Connection, game: str, name: str) -> Counter[str]:
    query = select(totals).where(totals.c.game == game, totals.c.name == name)
    return dict(_totals(connection, query)).get(name, Counter())


def _encoded(tally: Tally) -> bytes:
    return json.dumps(tally, sort_keys=True, separators=(",", ":")).encode()


def _tallies(connection: Connection, query: Executable) -> Iterator[tuple[str, Counter[str]]]:
    for _key, name, game, time, counts, seal in connection.execute(query).all():
        if seal != checksum(game, name, time, counts):
            raise StaleProjectionError
        yield name, Counter(json.loads(counts))


def _totals(connection: Connection, query: Executable) -> Iterator[tuple[str, Counter[str]]]:
    for game, name, counts, seal in connection.execute(query).all():
        if seal != checksum(game, name, counts):
            raise StaleProjectionError
        yield name, Counter(json.loads(counts))
