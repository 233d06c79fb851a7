"""Snapshots of real-time matches: a cache that makes loading and seeking quick."""

import sqlite3
import zlib

from sqlalchemy import (
    Column,
    Connection,
    Integer,
    LargeBinary,
    Table,
    bindparam,
    insert,
    select,
)
from sqlalchemy.exc import DBAPIError

from core.engine.journal import Snapshot
from eventstore.log.streams import Stream
from eventstore.projections import versions
from eventstore.projections.projection import Folded, Projection
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.schema import match_key, metadata

snapshots = Table(
    "snapshots",
    metadata,
    match_key(),
    Column("position", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)


_BEYOND_ANY_RUN = 1 << 62
_INSERT = insert(snapshots).prefix_with("OR REPLACE")
_LATEST_FIRST = (
    select(*snapshots.c["version", "position", "state", "checksum"])
    .where(snapshots.c.match_key == bindparam("stream"), snapshots.c.position <= bindparam("until"))
    .order_by(snapshots.c.position.desc())
)


def update(connection: Connection, match: Folded) -> None:
    """Add a match's new snapshots, compressed."""
    stream = match.stream
    for version, position, state in match.summary.snapshots:
        row = {"version": version, "position": position, "state": zlib.compress(state)}
        stored_checksum = checksum(stream.id, *row.values())
        connection.execute(_INSERT, {"match_key": stream.key, **row, "checksum": stored_checksum})


PROJECTION = Projection(name="snapshots", version=1, tables=(snapshots,), update=update)


def before(connection: Connection, stream: Stream, position: int | None) -> Snapshot | None:
    """Return the last snapshot at or before a position. A damaged one is merely passed over."""
    until = _BEYOND_ANY_RUN if position is None else position
    try:
        if not versions.is_current(connection, PROJECTION):
            return None
        with connection.execute(_LATEST_FIRST, {"stream": stream.key, "until": until}) as rows:
            for version, at, state, stored_checksum in rows:
                if stored_checksum == checksum(stream.id, version, at, state) and at <= until:
                    return Snapshot(version, at, zlib.decompress(state))
    except (DBAPIError, sqlite3.Error) as failure:
        if not is_corruption(failure):
            raise
    return None
