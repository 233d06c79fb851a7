"""The high scores: what each match gives each person, and the standings made of that."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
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
from core.people.state import People
from core.registry.games import GAMES, game_named
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections import chapters, identities
from eventstore.projections.chapters import Chapter, Entry, Holder
from eventstore.projections.projection import Folded, Projection, Regrouping, StaleRowError
from eventstore.projections.seals import unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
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
    # The points of each stored name that belongs to this person, as JSON.
    Column("shares", Text, nullable=False),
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

_INSERT_RESULT = Prepared(insert(results))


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


class _Credit(NamedTuple):
    """What a match gives a person, and under which of their names."""

    match_key: int
    row: _Row
    shares: str

    @property
    def seal(self) -> int:
        return checksum(*self.row, self.shares)

    def stored(self) -> dict[str, object]:
        columns = {"match_key": self.match_key, "shares": self.shares, "checksum": self.seal}
        return {**self.row._asdict(), **columns}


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
    rows = (
        row
        for match in matches
        for row in _rows(match.stream, match.summary.results, match.last_move)
    )
    _add_people(connection, _credited(rows, identities.current(connection)))


def follow(connection: Connection, change: Regrouping) -> None:
    """Hand some people's results to those whom their names now belong to."""
    persons, books = change.persons, chapters.chapters
    former = _results(connection, results.c.name.in_(persons))
    holders = select(*books.c[Holder._fields]).where(books.c.name.in_(persons)).distinct()
    stored = {
        Holder(*row): chapters.read(connection, Holder(*row))
        for row in connection.execute(holders).all()
    }
    # The chapters' seals show whether a result has been missed.
    if any(one.row.game not in GAMES for one in former) or stored != _books(former):
        raise StaleRowError
    for table in (results, books, standings):
        connection.execute(delete(table).where(table.c.name.in_(persons)))
    rows = (
        (key, row._replace(name=name, points=points))
        for key, row, shares in former
        for name, points in json.loads(shares).items()
    )
    _add_people(connection, _credited(rows, change.after))


PROJECTION = Projection(
    name="scores",
    version=5,
    tables=(results, chapters.chapters, standings),
    update=update,
    forget=forget,
    fill=fill,
    follow=follow,
)


def best(connection: Connection, game: str, category: str | None) -> list[HighScore]:
    """Return a game's high scores, best first; of equal ones, the earlier."""
    # All games' rows are checked, or one whose game is damaged would silently drop out.
    rows = _standings(connection)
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
    former = _results(connection, results.c.match_key == stream.key)
    confirm(connection, _RESULTS_SHADOW, [one.seal for one in former], stream.key)
    for _key, row, _shares in former:
        books[row.holder] = _revise(connection, row.holder, row.entry)
    connection.execute(delete(results).where(results.c.match_key == stream.key))
    for credit in _credited(_rows(stream, earned, last_move), identities.current(connection)):
        books[credit.row.holder] = _revise(connection, credit.row.holder, credit.row.entry)
        connection.execute(insert(results), credit.stored())
    for holder, book in books.items():
        _rank(connection, holder, book)


def _rows(stream: Stream, earned: Sequence[Result], last_move: LastMove) -> list[tuple[int, _Row]]:
    return [
        (stream.key, _Row(stream.game, category, name, points, stream.id, *last_move))
        for name, points, category in earned
    ]


def _credited(rows: Iterable[tuple[int, _Row]], people: People) -> list[_Credit]:
    """Give results to people. One who has several names in a match gets the best of theirs."""
    shares: dict[tuple[int, _Row], dict[str, int]] = defaultdict(dict)
    for key, row in rows:
        shares[key, row._replace(name=people.resolve(row.name), points=0)][row.name] = row.points
    return [
        _Credit(key, row._replace(points=max(own.values())), json.dumps(own, sort_keys=True))
        for (key, row), own in shares.items()
    ]


def _add_people(connection: Connection, credited: Sequence[_Credit]) -> None:
    """Store all the results of people who have none yet, and rank each of them once."""
    _INSERT_RESULT.run(connection, [credit.stored() for credit in credited])
    for holder, book in _books(credited).items():
        chapters.replace(connection, holder, [], book)
        _rank(connection, holder, book)


def _books(credited: Iterable[_Credit]) -> dict[Holder, list[Chapter]]:
    everyone = defaultdict(list)
    for _key, row, _shares in credited:
        everyone[row.holder].append(row.entry)
    return {
        holder: chapters.split(entries, game_named(holder.game).scoring.condense)
        for holder, entries in everyone.items()
    }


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
            row = _Row(**holder._asdict(), **entry._asdict())
            connection.execute(insert(standings), {**row._asdict(), "checksum": checksum(*row)})


def _results(connection: Connection, wanted: ColumnElement[bool]) -> list[_Credit]:
    query = select(*results.c["match_key", *_Row._fields, "shares", "checksum"]).where(wanted)
    rows = connection.execute(query).all()
    if any(stored != checksum(*fields) for _key, *fields, stored in rows):
        raise StaleRowError
    return [_Credit(key, _Row(*fields), shares) for key, *fields, shares, _seal in rows]


def _standings(connection: Connection) -> list[_Row]:
    query = select(*standings.c[*_Row._fields, "checksum"]).order_by(*standings.c[_IN_ORDER])
    rows = connection.execute(query).all()
    confirm(connection, _STANDINGS_SHADOW, [row.checksum for row in rows])
    return [_Row(*fields) for fields in unsealed(rows)]
