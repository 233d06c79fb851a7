"""The high scores: each match's results, and the standings that a game makes of them."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    delete,
    insert,
    select,
)

from core.engine.scoring import Result, Score
from core.registry.games import GAMES, game_named
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections.projection import Folded, Projection, StaleRowError
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.schema import as_datetime, match_key, metadata

_IN_ORDER = ("sitting", "time", "match_id")

results = Table(
    "results",
    metadata,
    match_key(),
    Column("game", Text, nullable=False),
    Column("category", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("results_by_name", "game", "category", "name", *_IN_ORDER),
    sqlite_with_rowid=False,
)
_RESULTS_SHADOW = shadow_index("results_twin", results, "match_key")
_RESULTS_BY_NAME_SHADOW = shadow_index("results_by_name_twin", results, "game", "category", "name")

standings = Table(
    "standings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("category", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_STANDINGS_SHADOW = shadow_index("standings_twin", standings)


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
    sitting: int
    time: int


def update(connection: Connection, match: Folded) -> None:
    """Replace a match's results."""
    if match.summary.rescore:
        _replace(connection, match.stream, match.summary.results, match.last_move)


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match's results away."""
    if stream.game not in GAMES:
        # Only the game can say how its standings change.
        raise StaleRowError
    _replace(connection, stream, (), LastMove(0, 0))


def fill(connection: Connection, matches: Sequence[Folded]) -> None:
    """Add all results first: ranking after each match would reread a name's results every time."""
    for stream, summary, last_move in matches:
        _record(connection, stream, summary.results, last_move)
    everyone = select(results.c.game, results.c.category, results.c.name).distinct()
    for game, category, name in connection.execute(everyone).all():
        _rank(connection, game, category, name)


PROJECTION = Projection(
    name="scores", version=3, tables=(results, standings), update=update, forget=forget, fill=fill
)


def best(connection: Connection, game: str, category: str | None) -> list[HighScore]:
    """Return a game's high scores, best first; of equal ones, the earlier."""
    # All games' rows are checked, or one whose game is damaged would silently drop out.
    rows = _read(connection, standings, _STANDINGS_SHADOW)
    return [
        HighScore(row.name, row.points, row.match_id, row.category, as_datetime(row.time))
        for row in sorted(rows, key=lambda row: -row.points)
        if row.game == game and category in (None, row.category)
    ]


def _replace(
    connection: Connection, stream: Stream, earned: Sequence[Result], last_move: LastMove
) -> None:
    """Replace a match's results, and bring the standings of every name involved up to date."""
    former = _read(connection, results, _RESULTS_SHADOW, match_key=stream.key)
    connection.execute(delete(results).where(results.c.match_key == stream.key))
    _record(connection, stream, earned, last_move)
    involved: list[_Row | Result] = [*former, *earned]
    for category, name in {(result.category, result.name) for result in involved}:
        _rank(connection, stream.game, category, name)


def _record(
    connection: Connection, stream: Stream, earned: Sequence[Result], last_move: LastMove
) -> None:
    for name, points, category in earned:
        row = _Row(stream.game, category, name, points, stream.id, *last_move)
        _insert(connection, results, row, match_key=stream.key)


def _rank(connection: Connection, game: str, category: str, name: str) -> None:
    of_name = {"game": game, "category": category, "name": name}
    connection.execute(delete(standings).filter_by(**of_name))
    earned = _read(connection, results, _RESULTS_BY_NAME_SHADOW, **of_name)
    history = {row.match_id: row for row in earned}
    if history:
        scores = [Score(row.points, row.match_id) for row in history.values()]
        for points, match_id in game_named(game).scoring.high_scores(scores):
            _insert(connection, standings, history[match_id]._replace(points=points))


def _insert(connection: Connection, table: Table, row: _Row, **more: int) -> None:
    connection.execute(insert(table), {**row._asdict(), **more, "checksum": checksum(*row)})


def _read(connection: Connection, table: Table, shadow: Index, **wanted: object) -> list[_Row]:
    query = select(*table.c[_Row._fields], table.c.checksum).filter_by(**wanted)
    rows = connection.execute(query.order_by(*table.c[_IN_ORDER])).all()
    if any(stored_checksum != checksum(*fields) for *fields, stored_checksum in rows):
        raise StaleRowError
    confirm(connection, shadow, [row.checksum for row in rows], *wanted.values())
    return [_Row(*fields) for *fields, _seal in rows]
