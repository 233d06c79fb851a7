"""The high scores: each match's results, and the standings that a game makes of them."""

from collections import defaultdict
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
    tuple_,
)

from core.engine.scoring import Result
from core.registry.games import GAMES, game_named
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections import chapters
from eventstore.projections.chapters import Chapter, Entry, Holder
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

    @property
    def holder(self) -> Holder:
        return Holder(self.game, self.category, self.name)

    @property
    def entry(self) -> Entry:
        return Entry(self.sitting, self.time, self.match_id, self.points)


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
    """Add all results first, and then rank each name once."""
    everyone = defaultdict(list)
    for stream, summary, last_move, _won_at in matches:
        for row in _rows(stream, summary.results, last_move):
            _insert(connection, results, row, match_key=stream.key)
            everyone[row.holder].append(row.entry)
    for holder, entries in everyone.items():
        book = chapters.split(entries, game_named(holder.game).scoring.condense)
        chapters.replace(connection, holder, [], book)
        _rank(connection, holder, book)


PROJECTION = Projection(
    name="scores",
    version=4,
    tables=(results, chapters.chapters, standings),
    update=update,
    forget=forget,
    fill=fill,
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
    books = {}
    for row in _read(connection, results, _RESULTS_SHADOW, match_key=stream.key):
        books[row.holder] = _revise(connection, row.holder, row.entry)
    connection.execute(delete(results).where(results.c.match_key == stream.key))
    for row in _rows(stream, earned, last_move):
        books[row.holder] = _revise(connection, row.holder, row.entry)
        _insert(connection, results, row, match_key=stream.key)
    for holder, book in books.items():
        _rank(connection, holder, book)


def _rows(stream: Stream, earned: Sequence[Result], last_move: LastMove) -> list[_Row]:
    return [
        _Row(stream.game, category, name, points, stream.id, *last_move)
        for name, points, category in earned
    ]


def _revise(connection: Connection, holder: Holder, entry: Entry) -> list[Chapter]:
    """Return a name's chapters, revised for a result that is about to be added or removed."""
    book = chapters.read(connection, holder)
    affected = chapters.around(book, entry)
    entries = {one for chapter in book[affected] for one in _entries(connection, holder, chapter)}
    revised = chapters.split(entries ^ {entry}, game_named(holder.game).scoring.condense)
    chapters.replace(connection, holder, book[affected], revised)
    book[affected] = revised
    return book


def _entries(connection: Connection, holder: Holder, chapter: Chapter) -> list[Entry]:
    place = tuple_(*results.c[_IN_ORDER])
    first, last = (entry[: len(_IN_ORDER)] for entry in (chapter.first, chapter.last))
    query = (
        select(*results.c[Entry._fields])
        .filter_by(**holder._asdict())
        .where(place >= first, place <= last)
        .order_by(*results.c[_IN_ORDER])
    )
    entries = [Entry(*row) for row in connection.execute(query)]
    if chapters.seal(entries) != chapter.seal:
        raise StaleRowError
    return entries


def _rank(connection: Connection, holder: Holder, book: Sequence[Chapter]) -> None:
    connection.execute(delete(standings).filter_by(**holder._asdict()))
    if history := [entry for chapter in book for entry in chapter.condensed]:
        for entry in chapters.shortened(history, game_named(holder.game).scoring.high_scores):
            _insert(connection, standings, _Row(**holder._asdict(), **entry._asdict()))


def _insert(connection: Connection, table: Table, row: _Row, **more: int) -> None:
    connection.execute(insert(table), {**row._asdict(), **more, "checksum": checksum(*row)})


def _read(connection: Connection, table: Table, shadow: Index, **wanted: object) -> list[_Row]:
    query = select(*table.c[_Row._fields], table.c.checksum).filter_by(**wanted)
    rows = connection.execute(query.order_by(*table.c[_IN_ORDER])).all()
    if any(stored_checksum != checksum(*fields) for *fields, stored_checksum in rows):
        raise StaleRowError
    confirm(connection, shadow, [row.checksum for row in rows], *wanted.values())
    return [_Row(*fields) for *fields, _seal in rows]
