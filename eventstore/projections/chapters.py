"""One name's results on one list, condensed in chapters, so that ranking does not read them all.

A result can come or go anywhere in the order of play: by an import, a rename or a deletion. Only
its chapter is then condensed again. A match's id decides whether it opens a chapter, so the same
results give the same chapters, in whatever order they came.
"""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import Column, Connection, Integer, LargeBinary, Table, Text, delete, insert, select

from core.engine.scoring import Score
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.schema import metadata

_AVERAGE_LENGTH = 64

chapters = Table(
    "chapters",
    metadata,
    Column("game", Text, primary_key=True),
    Column("category", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)
_CHAPTERS_SHADOW = shadow_index("chapters_twin", chapters, "game", "category", "name")

Shortening = Callable[[Sequence[Score]], list[Score]]


class Holder(NamedTuple):
    """A name on one of a game's high-score lists."""

    game: str
    category: str
    name: str


class Entry(NamedTuple):
    """A figure with the match that set it. Entries sort in the order of play."""

    sitting: int
    time: int
    match_id: str
    points: int


class Chapter(NamedTuple):
    """Consecutive results.

    Attributes:
        first: The earliest.
        last: The latest.
        seal: The checksum of all of them, which shows if a query has missed one.
        condensed: What stands for them in the ranking.
    """

    first: Entry
    last: Entry
    seal: int
    condensed: list[Entry]


def seal(entries: Sequence[Entry]) -> int:
    """Return the checksum of a chapter's results."""
    return checksum(*map(tuple, entries))


def split(entries: Iterable[Entry], condense: Shortening) -> list[Chapter]:
    """Return the chapters of consecutive results."""
    groups: list[list[Entry]] = []
    for entry in sorted(entries):
        if not groups or _opens_a_chapter(entry.match_id):
            groups.append([])
        groups[-1].append(entry)
    return [Chapter(one[0], one[-1], seal(one), shortened(one, condense)) for one in groups]


def shortened(entries: Sequence[Entry], shorten: Shortening) -> list[Entry]:
    """Apply a function of a game's scoring, which knows only points and ids, to entries."""
    by_id = {entry.match_id: entry for entry in entries}
    scores = shorten([Score(entry.points, entry.match_id) for entry in entries])
    return [by_id[match_id]._replace(points=points) for points, match_id in scores]


def around(book: Sequence[Chapter], entry: Entry) -> slice:
    """Return the chapters that change if this result comes or goes."""
    firsts = [chapter.first for chapter in book]
    # If it opens a chapter, the rest of that joins the one before when it goes.
    return slice(max(bisect_left(firsts, entry) - 1, 0), max(bisect_right(firsts, entry), 1))


def read(connection: Connection, holder: Holder) -> list[Chapter]:
    """Return a name's chapters, oldest first."""
    rows = connection.execute(select(chapters).filter_by(**holder._asdict())).all()
    confirm(connection, _CHAPTERS_SHADOW, [row.checksum for row in rows], *holder)
    bodies = (json.loads(body) for *_key, body in unsealed(rows))
    return sorted(
        Chapter(Entry(*first), Entry(*last), its_seal, [Entry(*entry) for entry in condensed])
        for first, last, its_seal, condensed in bodies
    )


def replace(
    connection: Connection, holder: Holder, old: Sequence[Chapter], new: Sequence[Chapter]
) -> None:
    """Store chapters in place of others."""
    for chapter in old:
        key = {**holder._asdict(), "match_id": chapter.first.match_id}
        connection.execute(delete(chapters).filter_by(**key))
    for chapter in new:
        body = json.dumps(chapter, separators=(",", ":")).encode()
        row = sealed(chapters, (*holder, chapter.first.match_id, body))
        connection.execute(insert(chapters), row)


def _opens_a_chapter(match_id: str) -> bool:
    return checksum(match_id) % _AVERAGE_LENGTH == 0
