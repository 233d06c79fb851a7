"""The cards that matches began with, such as Hangman's words, and each deck's present round."""

import json
from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    LargeBinary,
    Table,
    Text,
    delete,
    insert,
    select,
)

from core.engine.decks import Draw, round_after
from eventstore.log.streams import Stream
from eventstore.projections.projection import Folded, Projection, StaleRowError
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import LARGEST_INTEGER, match_key, metadata

draws = Table(
    "draws",
    metadata,
    match_key(),
    Column("game", Text, nullable=False),
    Column("deck", Text, nullable=False),
    Column("card", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
)
_DRAWS_SHADOW = shadow_index("draws_twin", draws, "game", "deck")

rounds = Table(
    "rounds",
    metadata,
    Column("game", Text, primary_key=True),
    Column("deck", Text, primary_key=True),
    Column("cards", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_ROUNDS_SHADOW = shadow_index("rounds_twin", rounds, "game", "deck")

_INSERT_DRAW = Prepared(insert(draws).prefix_with("OR IGNORE"))


def update(connection: Connection, match: Folded) -> None:
    """Add a new match's card to its deck's round."""
    stream, draw = match.stream, match.summary.draw
    if draw is not None and _record(connection, stream, draw):
        cards = round_after([draw], present_round(connection, stream.game, draw.deck))
        _store_round(connection, stream.game, draw.deck, cards)


def forget(connection: Connection, stream: Stream) -> None:
    """Put a match's card back, and deal its deck's rounds again."""
    own = draws.c.match_key == stream.key
    deck = connection.execute(select(draws.c.deck).where(own)).scalar()
    if deck is not None:
        drawn = _draws(connection, stream.game, deck)
        if drawn.pop(stream.key, None) is None:
            raise StaleRowError
        _store_round(connection, stream.game, deck, round_after(drawn.values()))


def fill(connection: Connection, matches: Sequence[Folded]) -> None:
    """Store each round once, rather than after each match."""
    by_deck = defaultdict(list)
    for stream, summary, *_times in matches:
        if summary.draw is not None:
            _record(connection, stream, summary.draw)
            by_deck[stream.game, summary.draw.deck].append(summary.draw)
    for (game, deck), drawn in by_deck.items():
        _store_round(connection, game, deck, round_after(drawn))


PROJECTION = Projection(
    name="decks",
    version=1,
    tables=(draws, rounds),
    update=update,
    basis=lambda match: match.summary.draw,
    forget=forget,
    fill=fill,
)


def present_round(connection: Connection, game: str, deck: str) -> list[str]:
    """Return the cards that a deck has given in its present round, the latest last."""
    rows = connection.execute(select(rounds).filter_by(game=game, deck=deck)).all()
    confirm(connection, _ROUNDS_SHADOW, [row.checksum for row in rows], game, deck)
    return [card for *_deck, cards in unsealed(rows) for card in json.loads(cards)]


def _record(connection: Connection, stream: Stream, draw: Draw) -> bool:
    """Store a match's draw, and return whether it was new."""
    # A match file can state any size.
    row = {"game": stream.game, **draw._replace(size=min(draw.size, LARGEST_INTEGER))._asdict()}
    checked = {"match_key": stream.key, **row, "checksum": checksum(*row.values())}
    return _INSERT_DRAW.run(connection, [checked]) == 1


def _draws(connection: Connection, game: str, deck: str) -> dict[int, Draw]:
    query = select(draws).filter_by(game=game, deck=deck).order_by(draws.c.match_key)
    rows = connection.execute(query).all()
    if any(row.checksum != checksum(game, deck, row.card, row.size) for row in rows):
        raise StaleRowError
    confirm(connection, _DRAWS_SHADOW, [row.checksum for row in rows], game, deck)
    return {row.match_key: Draw(deck, row.card, row.size) for row in rows}


def _store_round(connection: Connection, game: str, deck: str, cards: Sequence[str]) -> None:
    connection.execute(delete(rounds).filter_by(game=game, deck=deck))
    if cards:
        connection.execute(insert(rounds), sealed(rounds, (game, deck, json.dumps(cards).encode())))
