"""The match list: a projection with one row a match, so that lists never fold events."""

import heapq
import json
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from operator import itemgetter
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    insert,
    select,
)

from core.engine.events import Origin
from core.engine.journal import Summary
from core.engine.rules import Json
from core.engine.wording import Wording
from core.people.state import People
from core.registry.games import game_version, is_supported
from eventstore.log import streams
from eventstore.log.streams import Stream
from eventstore.projections import recency
from eventstore.projections.projection import Folded, Projection
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import as_datetime, match_key, matches, metadata

listings = Table(
    "listings",
    metadata,
    match_key(),
    Column("game", Text, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("played", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
)

_UPSERT = Prepared(insert(listings).prefix_with("OR REPLACE"))
_COLUMNS = (
    *matches.c["key", "id", "game"],
    *listings.c["game", "over", "played", "body", "checksum"],
)
_EVERY = select(*_COLUMNS).outerjoin_from(matches, listings)
_BY_KEY = Prepared(_EVERY.where(matches.c.key == bindparam("stream")))
_PAGE = _EVERY.order_by(matches.c.key.desc()).limit(bindparam("most")).offset(bindparam("skipped"))
_NEWEST = Prepared(_PAGE)
_NEWEST_OF_GAME = Prepared(_PAGE.where(matches.c.game == bindparam("game")))


class Listing(NamedTuple):
    """A match as lists show it.

    Attributes:
        id: The match's id.
        game: The game's name.
        rules: The version of its rules.
        over: Whether it has finished.
        length: Its last position.
        title: Its title, or empty.
        played: When its last move was stored. It is for display: the clock may have been wrong.
        preview: The game's own summary; None if the match cannot be read, and then only the id
            and the game can be relied on.
        origin: What it was made from.
        ranks: Whether it may enter the high scores.
        people: The people who take part in it, or have.
        labels: What sets it apart, in the game's own terms.
        starred: Whether it is a favourite.
        unsupported: Whether it cannot be read because it needs a newer release.
    """

    id: str
    game: str
    rules: int
    over: bool
    length: int
    title: str
    played: datetime
    preview: Json | None
    origin: Origin = ""
    ranks: bool = False
    people: Sequence[str] = ()
    labels: Sequence[str] = ()
    starred: bool = False
    unsupported: bool = False

    @classmethod
    def of(cls, match: Folded) -> "Listing":
        """Return the listing that a match projects to."""
        return _decoded(
            match.stream, match.summary.over, match.last_move.time, _body(match.summary)
        )

    @classmethod
    def unreadable(cls, stream: Stream, *, unsupported: bool) -> "Listing":
        """Return the listing of a match that is damaged, or needs a newer release."""
        match_id, game = str(stream.id), str(stream.game)
        return cls(match_id, game, 0, False, 0, "", as_datetime(0), None, unsupported=unsupported)

    @property
    def damaged(self) -> bool:
        """Whether the match fails its checks."""
        return self.preview is None and not self.unsupported

    @property
    def goes_on(self) -> bool:
        """Whether play can go on: in this match, or in the next of its series."""
        return self.preview is not None and (not self.over or self.preview.get("goes_on", False))

    @property
    def wording(self) -> Wording[Any]:
        """How a readable match is put into words."""
        return game_version(self.game, self.rules).wording

    def caption(self) -> tuple[str, str]:
        """Return who plays a readable match, and how far they got."""
        return self.wording.caption(self.preview or {})

    def with_present_names(self, people: People) -> "Listing":
        """Return this listing as it is after all renames, merges and splits."""
        if self.preview is None or not people.links:
            return self
        preview = {**self.preview, "names": list(map(people.resolve, self.preview["names"]))}
        return self._replace(preview=preview, people=people.resolve_all(self.people))


def update(connection: Connection, match: Folded) -> None:
    """Bring a match's row up to date."""
    stream, summary, played = match.stream, match.summary, match.last_move.time
    over, body = summary.over, _body(summary)
    row = {
        "match_key": stream.key,
        "game": stream.game,
        "over": over,
        "played": played,
        "body": body,
        "checksum": checksum(stream.id, stream.game, over, played, body),
    }
    _UPSERT.run(connection, [row])


PROJECTION = Projection(name="listings", version=7, tables=(listings,), update=update)


def newest(
    connection: Connection, game: str | None, limit: int | None, offset: int
) -> list[Listing | Stream]:
    """Return matches, the last started first; a bare Stream stands for a row that is unusable."""
    query = _NEWEST if game is None else _NEWEST_OF_GAME
    rows = query.rows(connection, game=game, most=-1 if limit is None else limit, skipped=offset)
    # A match whose own row is lost must show as damaged rather than vanish.
    found: dict[int, Listing | Stream] = {
        stream.key: stream for stream in streams.from_shadow_index(connection, game, limit, offset)
    }
    found |= {row[0]: _listing(row) for row in rows}
    return [found[key] for key in sorted(found, reverse=True)][:limit]


def one(connection: Connection, match_id: str) -> list[Listing | Stream]:
    """Return a single match, in the form of the other queries."""
    return these(connection, [streams.find(connection, match_id)])


def these(connection: Connection, wanted: Iterable[Stream]) -> list[Listing | Stream]:
    """Return these matches, in the form of the other queries."""
    found = ((stream, _BY_KEY.rows(connection, stream=stream.key)) for stream in wanted)
    return [_listing(rows[0]) if rows else stream for stream, rows in found]


def unfinished(
    connection: Connection, limits: Mapping[str, int], *, series: bool = False
) -> list[Listing | Stream]:
    """Return up to so many unfinished matches of each game, all together the last played first.

    With ``series``, a game's last played match also counts as unfinished if its series goes on.
    """
    by_game = []
    for game, limit in limits.items():
        rows = _last_played(connection, game, limit, over=False)
        for place, row in _last_played(connection, game, 1, over=True) if series else ():
            if isinstance(row, Listing) and row.goes_on and all(place > at for at, _row in rows):
                rows.insert(0, (place, row))
        by_game.append(rows[:limit])
    return [row for _place, row in heapq.merge(*by_game, key=itemgetter(0), reverse=True)]


def _last_played(
    connection: Connection, game: str, limit: int, *, over: bool
) -> list[tuple[tuple[int, datetime, int], Listing | Stream]]:
    """Return matches, the last played first, each after what it is sorted by."""
    found = []
    for key, (sitting, roughly) in recency.latest(connection, game, limit, over=over).items():
        (row,) = these(connection, [Stream(key, "", game)])
        # A row that is unusable has no exact time to go by.
        played = row.played if isinstance(row, Listing) else as_datetime(roughly)
        found.append(((sitting, played, key), row))
    return sorted(found, key=itemgetter(0), reverse=True)[:limit]


def _body(summary: Summary) -> bytes:
    """Return the fields of a listing that have no column of their own, in their order there."""
    fields = [summary.rules, summary.length, summary.title, summary.preview, summary.origin]
    fields += [summary.ranks, summary.people, summary.labels, summary.starred]
    return to_json(fields)


def _listing(row: Sequence[Any]) -> Listing | Stream:
    key, match_id, match_game, game, over, played, body, stored = row
    stream = Stream(key, match_id, match_game)
    if stored != checksum(match_id, game, bool(over), played, body) or game != match_game:
        return stream
    return _decoded(stream, bool(over), played, body)


def _decoded(stream: Stream, over: bool, played: int, body: bytes) -> Listing:
    rules, length, title, *rest = json.loads(body)
    if not is_supported(stream.game, rules):
        return Listing.unreadable(stream, unsupported=True)
    return Listing(stream.id, stream.game, rules, over, length, title, as_datetime(played), *rest)
