"""The streams of the log, one a match: creating, finding, counting and removing them."""

import sqlite3
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from core.support.errors import Conflict, DamagedMatch, Refused, Unsupported
from core.support.language import _
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.prepared import Prepared, rows_of
from eventstore.sqlite.schema import LARGEST_INTEGER, matches

_MOST_CANDIDATES = 5

# The id too, because a migration that recreates the table lets SQLite reuse the highest key.
IS_STREAM = (matches.c.key == bindparam("stream")) & (matches.c.id == bindparam("stream_id"))
_VERSION = Prepared(select(matches.c.version).where(IS_STREAM))
_STREAM = matches.c["key", "id", "game"]
_SHADOWED_BY_ID = (
    "SELECT key, id, game FROM matches INDEXED BY matches_by_id_twin "
    "WHERE game <> '' AND id BETWEEN ? AND ? LIMIT ?"
)
_SHADOWED_BY_KEY = (
    "SELECT key, id, game FROM matches INDEXED BY matches_twin "
    "WHERE id <> '' AND game = coalesce(?, game) ORDER BY key DESC LIMIT coalesce(?, -1) OFFSET ?"
)
_BY_ID = Prepared(
    select(*_STREAM)
    .where(matches.c.id.between(bindparam("first"), bindparam("last")))
    .limit(_MOST_CANDIDATES)
)


class Stream(NamedTuple):
    """A stored match: its key in the tables, its id for people, and its game's name."""

    key: int
    id: str
    game: str


def create(connection: Connection, match_id: str, game: str, began: int) -> Stream:
    """Add an empty stream, for a first event of this time."""
    row = {"id": match_id, "game": game, "version": 0, "began": began, "sitting_began": began}
    inserted = connection.execute(insert(matches), row)
    return Stream(inserted.lastrowid, match_id, game)


def find(connection: Connection, prefix: object) -> Stream:
    """Return the one stream whose id starts this way, or raise Refused."""
    found: list[Stream] = []
    if isinstance(prefix, str) and prefix.isascii() and prefix.isalnum():
        # A range uses the index, which LIKE would not; "~" sorts after every letter and digit.
        span = prefix.lower(), prefix.lower() + "~"
        found = [Stream(*row) for row in _BY_ID.rows(connection, first=span[0], last=span[1])]
        # The index of ids may have lost it.
        found = found or _shadowed(connection, _SHADOWED_BY_ID, *span, _MOST_CANDIDATES)
    if not found:
        raise Refused(_("There is no match with the id {id!r}.", id=prefix))
    if len(found) > 1:
        ids = ", ".join(stream.id for stream in found)
        raise Refused(_("Several ids start with {id!r}: {ids}.", id=prefix, ids=ids))
    return found[0]


def with_ids(connection: Connection, ids: Collection[str]) -> list[Stream]:
    """Return the streams that have one of these ids."""
    query = select(*_STREAM).where(matches.c.id.in_(ids))
    return [Stream(*row) for row in connection.execute(query)]


def begun_at(connection: Connection, time: int) -> list[Stream]:
    """Return the streams whose first event has exactly this time."""
    if time > LARGEST_INTEGER:
        return []
    query = select(*_STREAM).where(matches.c.began == time)
    return [Stream(*row) for row in connection.execute(query)]


def every(connection: Connection) -> dict[Stream, int]:
    """Return all streams with their versions, oldest first."""
    query = select(*_STREAM, matches.c.version).order_by(matches.c.key)
    return {Stream(*row[:3]): row.version for row in connection.execute(query)}


def from_shadow_index(
    connection: Connection, game: str | None = None, limit: int | None = None, offset: int = 0
) -> list[Stream]:
    """Return streams, the last started first, without reading their table or the index of ids."""
    return _shadowed(connection, _SHADOWED_BY_KEY, game, limit, offset)


def count(connection: Connection, game: str | None = None) -> int:
    """Return how many streams there are, of one game or of all."""
    query = select(func.count()).select_from(matches)
    if game is not None:
        query = query.where(matches.c.game == game)
    return connection.execute(query).scalar_one()


def version(connection: Connection, stream: Stream) -> int:
    """Return how many events a stream holds, or raise Conflict if it has been deleted."""
    rows = _VERSION.rows(connection, stream=stream.key, stream_id=stream.id)
    if not rows:
        raise Conflict(_("This match has been deleted in the meantime."))
    stored: int = rows[0][0]
    return stored


def versions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """Return how many events each stream holds that has one of these ids."""
    query = select(matches.c.id, matches.c.version).where(matches.c.id.in_(ids))
    return {row.id: row.version for row in connection.execute(query)}


def remove(connection: Connection, stream: Stream) -> None:
    """Delete a whole match: the one exception to append-only."""
    connection.execute(delete(matches).where(matches.c.key == stream.key))


def damaged(stream: Stream, number: int, cause: str = "") -> DamagedMatch:
    """Return the error for a stream that cannot be trusted from this event on."""
    where = _("Match {id} is damaged at event {number}.", id=stream.id, number=number)
    return DamagedMatch(f"{where} {cause}".rstrip(), stream.id)


def unsupported(stream: Stream) -> Unsupported:
    """Return the error for a sound stream that a newer release has written."""
    return Unsupported(_("Match {id} needs a newer Spielkiste. It is kept as it is.", id=stream.id))


def _shadowed(connection: Connection, query: str, *values: object) -> list[Stream]:
    try:
        rows = rows_of(connection, query, values)
    except sqlite3.Error as failure:
        if not is_corruption(failure):
            raise
        return []
    return [stream for stream in map(Stream._make, rows) if type(stream.key) is int]
