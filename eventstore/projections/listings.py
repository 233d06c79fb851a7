"""The match list: a projection with one row a match, so that lists never fold events."""

import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, func, select
from sqlalchemy.dialects.sqlite import insert
from sqlalchemy.exc import DBAPIError

from core.engine.journal import Summary
from core.engine.rules import Json
from eventstore.log.streams import Stream
from eventstore.projections.shadow_index import confirm
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import listings, listings_shadow, matches

_UPSERT = Prepared(insert(listings).prefix_with("OR REPLACE"))
_COLUMNS = (
    *matches.c["key", "id", "game"],
    *listings.c["game", "over", "played", "body", "checksum"],
)
_FROM_SHADOW_INDEX = (
    "SELECT key, id, game FROM matches INDEXED BY matches_twin "
    "WHERE id <> '' AND game = coalesce(?, game) ORDER BY key DESC LIMIT coalesce(?, -1) OFFSET ?"
)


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
    stored_checksum = checksum(stream.id, *row.values())
    _UPSERT.run(connection, [{"match_key": stream.key, **row, "checksum": stored_checksum}])


def newest(
    connection: Connection, game: str | None, limit: int | None, offset: int
) -> list[Listing | Stream]:
    """Return matches, the last started first; a bare Stream stands for a row that is unusable."""
    query = select(*_COLUMNS).outerjoin_from(matches, listings).order_by(matches.c.key.desc())
    if game is not None:
        query = query.where(matches.c.game == game)
    rows = connection.execute(query.limit(limit).offset(offset)).all()
    # A match whose own row is lost must show as damaged rather than vanish.
    found: dict[int, Listing | Stream] = {
        stream.key: stream for stream in from_shadow_index(connection, game, limit, offset)
    }
    found |= {row.key: _listing(row) for row in rows}
    return [found[key] for key in sorted(found, reverse=True)][:limit]


def from_shadow_index(
    connection: Connection, game: str | None = None, limit: int | None = None, offset: int = 0
) -> list[Stream]:
    """Return matches, the last started first, without reading their table or the index of ids."""
    try:
        rows = connection.exec_driver_sql(_FROM_SHADOW_INDEX, (game, limit, offset)).all()
    except DBAPIError as failure:
        if not is_corruption(failure):
            raise
        return []
    return [Stream(*row) for row in rows if type(row.key) is int]


def unfinished(connection: Connection, game: str, limit: int) -> list[Listing | Stream]:
    """Return a game's unfinished matches, the last played first."""
    query = (
        select(*_COLUMNS)
        .outerjoin_from(listings, matches)
        .where(listings.c.game == game, ~listings.c.over)
        .order_by(listings.c.played.desc(), listings.c.match_key.desc())
        .limit(limit)
    )
    rows = connection.execute(query).all()
    confirm(connection, listings_shadow, [row.checksum for row in rows], game, False, last=limit)
    return [_listing(row) for row in rows]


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


def _listing(row: "Row[*tuple[Any, ...]]") -> Listing | Stream:
    key, match_id, match_game, game, over, played, body, stored_checksum = row
    if stored_checksum != checksum(match_id, game, over, played, body) or game != match_game:
        return Stream(key, match_id, match_game)
    length, title, preview = json.loads(body)
    return Listing(match_id, game, over, length, title, as_datetime(played), preview)
