"""Finding matches: a projection that files each one under its game, its people and its star.

A match is filed by the minute of its last move, which is all that lists show of that time. So most
moves write nothing here. Names are filed as stored, and a query asks for all of a person's names,
so a rename writes nothing here either.
"""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    cast,
    delete,
    func,
    insert,
    select,
)

from core.engine.names import is_person
from core.support.searching import search_words
from eventstore.projections.projection import Folded, Projection
from eventstore.projections.shadow_index import shadow_index
from eventstore.projections.tags import marks_of
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import MINUTE, match_key, matches, metadata

EVERY_MATCH, FAVOURITES = "", "*"


class Card(NamedTuple):
    """What is filed of a match, under each of its headings.

    Attributes:
        minute: When it was last played, in minutes since 1970.
        sitting: The number of that sitting, which orders the matches of one minute.
        id: The match's id.
        game: The game's name.
        people: The headings of its people, one after the other.
        words: All that a search finds it by: words, and then the marks of its labels.
    """

    minute: int
    sitting: int
    id: str
    game: str
    people: str = ""
    words: str = ""


catalogue = Table(
    "catalogue",
    metadata,
    match_key(),
    Column("heading", Text, primary_key=True),
    Column("minute", Integer, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("people", Text, nullable=False),
    Column("words", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
ORDER = ("minute", "sitting", "match_key")
INDEX = Index("catalogue_by_recency", *catalogue.c["heading", *ORDER])
# With all that a query tests, since a flipped bit in one of those would hide the row as well.
SHADOW = shadow_index("catalogue_twin", catalogue, "heading", *ORDER, "game", "people", "words")

_OF_THE_MATCH = catalogue.c.match_key == bindparam("stream")
_FILED = Prepared(select(catalogue.c.heading, catalogue.c.checksum).where(_OF_THE_MATCH))
_REMOVE = Prepared(delete(catalogue).where(_OF_THE_MATCH))
_INSERT = Prepared(insert(catalogue))


def game_heading(game: str) -> str:
    """Return the heading of a game's matches."""
    return f"#{game}"


def person_heading(name: str) -> str:
    """Return the heading of a stored name's matches. None is a part of another, or of several."""
    return f"\n{json.dumps(name)}"


def card_checksum(key: int, card: Iterable[object]) -> int:
    """Return the checksum of a match's card, which is the same under every heading."""
    return checksum(key, *card)


def update(connection: Connection, match: Folded) -> None:
    """File a match anew, if anything on its card or its headings has changed."""
    stream, (card, headings) = match.stream, _card_and_headings(match)
    due = dict.fromkeys(headings, card_checksum(stream.key, card))
    if dict(_FILED.rows(connection, stream=stream.key)) != due:
        _REMOVE.run(connection, [{"stream": stream.key}])
        _file(connection, stream.key, card, headings)


def fill(connection: Connection, readable: Sequence[Folded]) -> None:
    """File the unreadable matches too, since they have to be found to be rescued or deleted."""
    for match in readable:
        update(connection, match)
    began = func.coalesce(cast(matches.c.sitting_began, Integer), 0)
    query = select(matches.c.key, matches.c.id, matches.c.game, began)
    left_out = query.where(matches.c.key.not_in(select(catalogue.c.match_key)))
    for key, match_id, game, time in connection.execute(left_out).all():
        card = Card(time // MINUTE, 0, str(match_id), str(game))
        _file(connection, key, card, [EVERY_MATCH, game_heading(card.game)])


def _basis(match: Folded) -> tuple[Any, ...]:
    """Return all that can change on a match's card, as it comes: every move asks."""
    summary, (sitting, played) = match.summary, match.last_move
    preview = summary.preview
    texts = summary.title, preview["names"], preview.get("keywords", ())
    tags = summary.labels, summary.origin, summary.over
    return played // MINUTE, sitting, summary.people, summary.starred, texts, tags


def _card_and_headings(match: Folded) -> tuple[Card, list[str]]:
    stream = match.stream
    minute, sitting, names, starred, (title, shown, keywords), tags = _basis(match)
    people = list(map(person_heading, names))
    searched = [title, *keywords, *dict.fromkeys([*names, *filter(is_person, shown)])]
    words = " ".join(search_words(" ".join(searched))) + marks_of(*tags)
    card = Card(minute, sitting, stream.id, stream.game, "".join(people), words)
    headings = [EVERY_MATCH, game_heading(stream.game), *people]
    return card, [*headings, FAVOURITES] if starred else headings


PROJECTION = Projection(
    name="catalogue", version=2, tables=(catalogue,), update=update, basis=_basis, fill=fill
)


def _file(connection: Connection, key: int, card: Card, headings: Iterable[str]) -> None:
    row = {"match_key": key, **card._asdict(), "checksum": card_checksum(key, card)}
    _INSERT.run(connection, [{**row, "heading": heading} for heading in headings])
