"""Snapshots of real-time matches: a cache that makes loading and seeking quick."""

import zlib
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, select
from sqlalchemy.exc import DBAPIError

from core.engine.journal import Snapshot
from eventstore.log.streams import Stream
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.schema import snapshots

_BEYOND_ANY_RUN = 1 << 62
_INSERT = insert(snapshots).prefix_with("OR REPLACE")
_LATEST_FIRST = (
    select(*snapshots.c["version", "position", "state", "checksum"])
    .where(snapshots.c.match_key == bindparam("stream"), snapshots.c.position <= bindparam("until"))
    .order_by(snapshots.c.position.desc())
)


def add(connection: Connection, stream: Stream, taken: Sequence[Snapshot]) -> None:
    """Store snapshots, compressed."""
    for version, position, state in taken:
        row = {"version": version, "position": position, "state": zlib.compress(state)}
        stored_checksum = checksum(stream.id, *row.values())
        connection.execute(_INSERT, {"match_key": stream.key, **row, "checksum": stored_checksum})


def before(connection: Connection, stream: Stream, position: int | None) -> Snapshot | None:
    """Return the last snapshot at or before a position. A damaged one is merely passed over."""
    until = _BEYOND_ANY_RUN if position is None else position
    try:
        with connection.execute(_LATEST_FIRST, {"stream": stream.key, "until": until}) as rows:
            for version, at, state, stored_checksum in rows:
                if stored_checksum == checksum(stream.id, version, at, state) and at <= until:
                    return Snapshot(version, at, zlib.decompress(state))
    except DBAPIError as failure:
        if not is_corruption(failure):
            raise
    return None
