"""The high scores: each match's results, and the standings that a game makes of them."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, delete, insert, select, true

from core.registry import game_named
from core.rules import Result, Score
from eventstore.checksum import StaleProjectionError, checksum
from eventstore.listings import as_datetime
from eventstore.schema import results, standings
from eventstore.streams import Stream


class HighScore(NamedTuple):
    """A line of the high scores; ``match`` set the figure."""

    name: str
    points: int
    match: str
    category: str
    time: datetime


class _Row(NamedTuple):
    """The columns that results and standings share."""

    game: str
    category: str
    name: str
    points: int
    match_id: str
    time: int


def project(connection: Connection, stream: Stream, earned: Sequence[Result], time: int) -> None:
    """Replace a match's results, and bring the standings of every name involved up to date."""
    of_match = results.c.match_key == stream.key
    former = list(_read(connection, results, of_match))
    connection.execute(delete(results).where(of_match))
    record(connection, stream, earned, time)
    involved: list[_Row | Result] = [*former, *earned]
    for category, name in {(result.category, result.name) for result in involved}:
        _rank(connection, stream.game, category, name)


def record(connection: Connection, stream: Stream, earned: Sequence[Result], time: int) -> None:
    """Add a match's results, and leave the standings as they are."""
    for name, points, category in earned:
        row = _Row(stream.game, category, name, points, stream.id, time)
        _insert(connection, results, row, match_key=stream.key)


def rank_everyone(connection: Connection) -> None:
    """Derive the standings of every name from the recorded results."""
    everyone = select(results.c.game, results.c.category, results.c.name).distinct()
    for game, category, name in connection.execute(everyone).all():
        _rank(connection, game, category, name)


def best(connection: Connection, game: str, category: str | None) -> list[HighScore]:
    """Return a game's high scores, best first; of equal ones, the earlier."""
    # All games' rows are checked, or one whose game is damaged would silently drop out.
    rows = _read(connection, standings, true())
    return [
        HighScore(row.name, row.points, row.match_id, row.category, as_datetime(row.time))
        for row in sorted(rows, key=lambda row: -row.points)
        if row.game == game and category in (None, row.category)
    ]


def clear(connection: Connection) -> None:
    """Drop all results and standings, before they are derived again."""
    connection.execute(delete(results))
    connection.execute(delete(standings))


def _rank(connection: Connection, game: str, category: str, name: str) -> None:
    def of_name(table: Table) -> ColumnElement[bool]:
        return (table.c.game == game) & (table.c.category == category) & (table.c.name == name)

    connection.execute(delete(standings).where(of_name(standings)))
    history = {row.match_id: row for row in _read(connection, results, of_name(results))}
    if history:
        scores = [Score(row.points, row.match_id) for row in history.values()]
        for points, match_id in game_named(game).high_scores(scores):
            _insert(connection, standings, history[match_id]._replace(points=points))


def _insert(connection: Connection, table: Table, row: _Row, **more: int) -> None:
    connection.execute(insert(table), {**row._asdict(), **more, "checksum": checksum(*row)})


def _read(connection: Connection, table: Table, condition: ColumnElement[bool]) -> Iterable[_Row]:
    query = select(*table.c[_Row._fields], table.c.checksum).where(condition).order_by(table.c.time)
    for *fields, seal in connection.execute(query).all():
        if seal != checksum(*fields):
            raise StaleProjectionError
        yield _Row(*fields)
