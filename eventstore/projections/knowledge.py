"""Which cards each person knows, such as Hangman's words: every answer, and each card's latest.

A card's row is made from its last few answers alone, so nothing here reads more rows because there
are more matches. Only a rename, a merge or a split goes through all answers of those people.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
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

from core.engine.recall import ANSWERS_KEPT, Recall
from core.people.state import People
from eventstore.log.streams import Stream
from eventstore.projections import identities
from eventstore.projections.projection import Folded, Projection, Regrouping
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import match_key, metadata

_CARD = ("person", "game", "deck", "card")
_ORDER = ("sitting", "time", "match_key")

answers = Table(
    "answers",
    metadata,
    *(Column(name, Text, nullable=False) for name in _CARD),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    match_key(),
    Column("match_id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("knew", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("answers_by_card", *_CARD, *_ORDER),
)
_ANSWERS_SHADOW = shadow_index("answers_twin", answers, "match_key")
_ANSWERS_BY_CARD_SHADOW = shadow_index("answers_by_card_twin", answers, *_CARD, *_ORDER)

recalls = Table(
    "recalls",
    metadata,
    *(Column(name, Text, primary_key=True) for name in _CARD),
    Column("sitting", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("match_id", Text, nullable=False),
    # A 1 or a 0 for each of the last answers, the latest last.
    Column("answers", Text, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_RECALLS_SHADOW = shadow_index("recalls_twin", recalls, *_CARD)

_INSERT_ANSWER = Prepared(insert(answers))
_INSERT_RECALL = Prepared(insert(recalls))


class _Answer(NamedTuple):
    """A row of ``answers``. Those of one card sort in the order of play."""

    person: str
    game: str
    deck: str
    card: str
    sitting: int
    time: int
    match_key: int
    match_id: str
    name: str
    knew: int


class _Card(NamedTuple):
    """A row of ``recalls``."""

    person: str
    game: str
    deck: str
    card: str
    sitting: int
    time: int
    match_id: str
    answers: str


def update(connection: Connection, match: Folded) -> None:
    """Replace a match's answer."""
    if match.summary.rescore:
        former = _answers(connection, _ANSWERS_SHADOW, match_key=match.stream.key)
        if former or match.summary.answer:
            _exchange(connection, former, _rows([match], identities.current(connection)))


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match's answer away."""
    _exchange(connection, _answers(connection, _ANSWERS_SHADOW, match_key=stream.key), [])


def fill(connection: Connection, matches: Sequence[Folded]) -> None:
    """Store each card once, rather than after each match."""
    rows = _rows(matches, identities.current(connection))
    _INSERT_ANSWER.run(connection, [sealed(answers, row) for row in rows])
    by_card = defaultdict(list)
    for row in sorted(rows):
        by_card[row[: len(_CARD)]].append(row)
    _INSERT_RECALL.run(connection, [_recall_row(own) for own in by_card.values()])


def follow(connection: Connection, change: Regrouping) -> None:
    """Hand some people's answers to those whom their names now belong to."""
    moving = [
        row
        for person in change.persons
        for row in _answers(connection, _ANSWERS_BY_CARD_SHADOW, person=person)
        if change.after.resolve(row.name) != person
    ]
    moved = [row._replace(person=change.after.resolve(row.name)) for row in moving]
    _exchange(connection, moving, moved)


PROJECTION = Projection(
    name="knowledge",
    version=2,
    tables=(answers, recalls),
    update=update,
    forget=forget,
    fill=fill,
    follow=follow,
)


def of_name(
    connection: Connection, game: str, name: str, deck: str | None = None
) -> dict[str, list[Recall]]:
    """Return a person's cards of one deck or of all, by deck. Among both, the latest is last."""
    wanted = {"person": identities.current(connection).resolve(name), "game": game}
    if deck is not None:
        wanted["deck"] = deck
    rows = connection.execute(select(recalls).filter_by(**wanted)).all()
    confirm(connection, _RECALLS_SHADOW, [row.checksum for row in rows], *wanted.values())
    by_deck: dict[str, list[Recall]] = {}
    for row in sorted(map(_Card._make, unsealed(rows)), key=lambda row: (row.sitting, row.time)):
        cards = by_deck[row.deck] = by_deck.pop(row.deck, [])
        cards.append(Recall(row.card, tuple(mark == "1" for mark in row.answers), row.match_id))
    return by_deck


def _rows(matches: Iterable[Folded], people: People) -> list[_Answer]:
    return [
        _Answer(
            people.resolve(answer.name),
            match.stream.game,
            answer.deck,
            answer.card,
            *match.last_move,
            match.stream.key,
            match.stream.id,
            answer.name,
            int(answer.knew),
        )
        for match in matches
        if (answer := match.summary.answer) is not None
    ]


def _exchange(connection: Connection, former: Sequence[_Answer], new: Sequence[_Answer]) -> None:
    """Store answers in place of others, and make the rows of their cards again."""
    for row in former:
        connection.execute(delete(answers).filter_by(match_key=row.match_key))
    _INSERT_ANSWER.run(connection, [sealed(answers, row) for row in new])
    for card in {row[: len(_CARD)] for row in (*former, *new)}:
        wanted = dict(zip(_CARD, card, strict=True))
        latest = _answers(connection, _ANSWERS_BY_CARD_SHADOW, ANSWERS_KEPT, **wanted)
        connection.execute(delete(recalls).filter_by(**wanted))
        if latest:
            _INSERT_RECALL.run(connection, [_recall_row(latest[::-1])])


def _recall_row(own: Sequence[_Answer]) -> dict[str, object]:
    """Return a card's row, given its answers with the latest last."""
    last, marks = own[-1], "".join(str(row.knew) for row in own[-ANSWERS_KEPT:])
    return sealed(recalls, (*last[: len(_CARD)], last.sitting, last.time, last.match_id, marks))


def _answers(
    connection: Connection, shadow: Index, last: int = -1, /, **wanted: object
) -> list[_Answer]:
    """Return some answers, the latest first."""
    latest_first = [column.desc() for column in answers.c[_ORDER]]
    query = select(answers).filter_by(**wanted).order_by(*latest_first).limit(last)
    rows = connection.execute(query).all()
    confirm(connection, shadow, [row.checksum for row in rows], *wanted.values(), last=last)
    return [_Answer(*fields) for fields in unsealed(rows)]
