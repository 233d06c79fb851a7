"""The match list: a projection with one row a match, so that lists never fold events."""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select, func, select
from sqlalchemy.dialects.sqlite import insert

from core.journal import Summary
from core.rules import Json
from eventstore.checksum import checksum
from eventstore.schema import listings, matches
from eventstore.streams import Stream

_UPSERT = insert(listings).prefix_with("OR REPLACE")


class Listing(NamedTuple):
    """A match as lists show it.

    Attributes:
        id: The match's id.
        game: The game's name.
        over: Whether it has finished.
        length: Its last position.
        title: Its title, or empty.
        played: When its last move was stored.
        preview: The game's own summary; None if the match is damaged, and then only the id and
            the game can be relied on.
    """

    id: str
    game: str
    over: bool
    length: int
    title: str
    played: datetime
    preview: Json | None


def project(connection: Connection, stream: Stream, summary: Summary, time: int) -> None:
    """Bring a match's row up to date."""
    body = json.dumps([summary.length, summary.title, summary.preview], separators=(",", ":"))
    row = {"game": stream.game, "over": summary.over, "played": time, "body": body.encode()}
    seal = checksum(stream.id, *row.values())
    connection.execute(_UPSERT, {"match_key": stream.key, **row, "checksum": seal})


def newest(
    connection: Connection, game: str | None, limit: int | None, offset: int
) -> list[Listing | Stream]:
    """Return matches, the last started first; a bare Stream stands for a row that is unusable."""
    query = _rows(outer=True).order_by(matches.c.key.desc()).limit(limit).offset(offset)
    if game is not None:
        query = query.where(matches.c.game == game)
    return [_listing(row) for row in connection.execute(query)]


def unfinished(connection: Connection, game: str, limit: int) -> list[Listing | Stream]:
    """Return a game's unfinished matches, the last played first."""
    query = (
        _rows(outer=False)
        .where(listings.c.game == game, ~listings.c.over)
        .order_by(listings.c.played.desc())
        .limit(limit)
    )
    return [_listing(row) for row in connection.execute(query)]


def count(connection: Connection, game: str | None, after: int | None = None) -> int:
    """Return how many matches there are, or how many were added after the one with a key."""
    query = select(func.count()).select_from(matches)
    if after is not None:
        query = query.where(matches.c.key > after)
    if game is not None:
        query = query.where(matches.c.game == game)
    return connection.execute(query).scalar_one()


def of_summary(stream: Stream, summary: Summary, time: int) -> Listing:
    """Return the listing that a summary projects to."""
    title, length, over, preview, *_rest = summary
    return Listing(stream.id, stream.game, over, length, title, as_datetime(time), preview)


def of_damaged(stream: Stream) -> Listing:
    """Return the listing of a match that cannot be read."""
    return Listing(str(stream.id), str(stream.game), False, 0, "", as_datetime(0), None)


def as_datetime(time: int) -> datetime:
    """Convert a stored time."""
    return datetime.fromtimestamp(time / 1e6, UTC)


def _rows(outer: bool) -> "Select[*tuple[Any, ...]]":
    stream = (matches.c.key, matches.c.id, matches.c.game)
    row = (listings.c.game, listings.c.over, listings.c.played, listings.c.body)
    return select(*stream, *row, listings.c.checksum).join_from(matches, listings, isouter=outer)


def _listing(row: "Row[*tuple[Any, ...]]") -> Listing | Stream:
    key, match_id, match_game, game, over, played, body, seal = row
    if seal != checksum(match_id, game, over, played, body) or game != match_game:
        return Stream(key, match_id, match_game)
    length, title, preview = json.loads(body)
    return Listing(match_id, game, over, length, title, as_datetime(played), preview)
