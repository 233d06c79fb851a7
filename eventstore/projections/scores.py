"""The high scores: each match's results, and the standings that a game makes of them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Index, Table, delete, insert, select

from core.engine.rules import Result, Score
from core.registry.games import game_named
from eventstore.log.streams import Stream
from eventstore.projections.listings import as_datetime
from eventstore.projections.shadow_index import confirm
from eventstore.sqlite.checksum import StaleProjectionError, checksum
from eventstore.sqlite.schema import (
    results,
    results_by_name_shadow,
    results_shadow,
    standings,
    standings_shadow,
)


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
    former = _read(connection, results, results_shadow, match_key=stream.key)
    connection.execute(delete(results).where(results.c.match_key == stream.key))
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
    rows = _read(connection, standings, standings_shadow)
    return [
        HighScore(row.name, row.points, row.match_id, row.category, as_datetime(row.time))
        for row in sorted(rows, key=lambda row: -row.points)
        if row.game == game and category in (None, row.category)
    ]


def _rank(connection: Connection, game: str, category: str, name: str) -> None:
    of_name = {"game": game, "category": category, "name": name}
    connection.execute(delete(standings).filter_by(**of_name))
    earned = _read(connection, results, results_by_name_shadow, **of_name)
    history = {row.match_id: row for row in earned}
    if history:
        scores = [Score(row.points, row.match_id) for row in history.values()]
        for points, match_id in game_named(game).high_scores(scores):
            _insert(connection, standings, history[match_id]._replace(points=points))


def _insert(connection: Connection, table: Table, row: _Row, **more: int) -> None:
    connection.execute(insert(table), {**row._asdict(), **more, "checksum": checksum(*row)})


def _read(connection: Connection, table: Table, shadow: Index, **wanted: object) -> list[_Row]:
    query = select(*table.c[_Row._fields], table.c.checksum).filter_by(**wanted)
    rows = connection.execute(query.order_by(table.c.time, table.c.match_id)).all()
    if any(stored_checksum != checksum(*fields) for *fields, stored_checksum in rows):
        raise StaleProjectionError
    confirm(connection, shadow, [row.checksum for row in rows], *wanted.values())
    return [_Row(*fields) for *fields, _seal in rows]
