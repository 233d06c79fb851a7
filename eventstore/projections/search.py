"""Looks matches up in the catalogue, a page at a time."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from core.people.state import People
from core.registry.games import every_game
from core.support.searching import search_words
from eventstore.log.streams import Stream
from eventstore.projections import catalogue
from eventstore.projections.catalogue import Card, person_heading
from eventstore.projections.projection import StaleRowError
from eventstore.projections.tags import marks_named

Place = tuple[int, ...]
"""Where a match stands in an order; the greater comes first."""

_CARD = ", ".join(Card._fields)


class Query(NamedTuple):
    """Which matches are wanted. All of it has to hold.

    Attributes:
        game: A game's name.
        person: A name of somebody who took part, under any of their names.
        starred: Whether only favourites are wanted.
        text: Words, each of which has to be a part of the title, a keyword, a name, an alias
            or a label, or to begin the name of the game.
    """

    game: str | None = None
    person: str | None = None
    starred: bool = False
    text: str = ""


class _Condition(NamedTuple):
    sql: str
    values: tuple[object, ...]


def last_played(
    connection: Connection, people: People, query: Query, limit: int | None, after: Place | None
) -> dict[Place, Stream]:
    """Return the matches that fit, the last played first, from behind a place on."""
    conditions = _conditions(people, query)
    if after is not None:
        conditions.append(_Condition(f"({', '.join(catalogue.ORDER)}) < (?, ?, ?)", after))
    return _found(connection, _headings(people, query), conditions, catalogue.ORDER, limit)


def last_started(
    connection: Connection, people: People, query: Query, limit: int | None
) -> list[Stream]:
    """Return the matches that fit, the last started first."""
    headings, conditions = _headings(people, query), _conditions(people, query)
    return list(_found(connection, headings, conditions, ("match_key",), limit).values())


def _headings(people: People, query: Query) -> list[str]:
    """Return the headings to look under: those that are likely to hold the fewest matches."""
    if query.starred:
        return [catalogue.FAVOURITES]
    if query.person is not None:
        return [person_heading(name) for name in _names(people, query.person)]
    return [catalogue.EVERY_MATCH if query.game is None else catalogue.game_heading(query.game)]


def _conditions(people: People, query: Query) -> list[_Condition]:
    conditions = [] if query.game is None else [_Condition("game = ?", (query.game,))]
    if query.person is not None:
        conditions.append(_any_of([], _names(people, query.person), []))
    for word in dict.fromkeys(search_words(query.text)):
        words = [word, *marks_named(word)]
        conditions.append(_any_of(words, _namesakes(people, word), _games_named(word)))
    return conditions


def _names(people: People, name: str) -> list[str]:
    return [people.resolve(name), *people.aliases(name)]


def _namesakes(people: People, word: str) -> list[str]:
    """Return all names of the people who have several, if one of them holds a word."""
    groups = ([person, *aliases] for person, aliases in people.group(people.links).items())
    fitting = (names for names in groups if word in " ".join(search_words(" ".join(names))))
    return [name for names in fitting for name in names]


def _games_named(word: str) -> list[str]:
    """Return the games whose title begins with a word; "Ed" is somebody, and not Centipede."""
    return [game.name for game in every_game() if search_words(game.title)[0].startswith(word)]


def _any_of(words: list[str], names: list[str], games: list[str]) -> _Condition:
    tests = ["instr(words, ?)"] * len(words) + ["instr(people, ?)"] * len(names)
    tests += ["game = ?"] * len(games)
    return _Condition(f"({' OR '.join(tests)})", (*words, *map(person_heading, names), *games))


def _found(
    connection: Connection,
    headings: Iterable[str],
    conditions: list[_Condition],
    order: tuple[str, ...],
    limit: int | None,
) -> dict[Place, Stream]:
    """Ask the index and its shadow under each heading, or raise StaleRowError if they differ."""
    # As text, because SQLAlchemy cannot tell SQLite which index to use.
    where = " AND ".join(["heading = ?", *(condition.sql for condition in conditions)])
    rest = f"{where} ORDER BY {', '.join(f'{column} DESC' for column in order)} LIMIT ?"
    cards = f"SELECT checksum, match_key, {_CARD} FROM catalogue INDEXED BY {catalogue.INDEX.name}"
    shadows = f"SELECT checksum FROM catalogue INDEXED BY {catalogue.SHADOW.name}"
    values = [value for condition in conditions for value in condition.values]
    found = {}
    for heading in headings:
        asked = (heading, *values, -1 if limit is None else limit)
        rows = connection.exec_driver_sql(f"{cards} WHERE {rest}", asked).all()
        listed = connection.exec_driver_sql(f"{shadows} WHERE checksum >= 0 AND {rest}", asked)
        if listed.scalars().all() != [row.checksum for row in rows]:
            raise StaleRowError
        for row in rows:
            if row.checksum != catalogue.card_checksum(row.match_key, row[2:]):
                raise StaleRowError
            place = tuple(getattr(row, column) for column in order)
            found[place] = Stream(row.match_key, row.id, row.game)
    return {place: found[place] for place in sorted(found, reverse=True)[:limit]}
