"""The log's tables as they are at the newest migration. Each projection defines its own.

Times are microseconds since 1970, UTC.
"""

import time
from datetime import UTC, datetime

from sqlalchemy import (
    Column,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

LARGEST_INTEGER = 2**63 - 1
MINUTE = 60_000_000

metadata = MetaData()


def stored_now() -> int:
    """Return the present time as it is stored."""
    return time.time_ns() // 1000


def as_datetime(stored: int) -> datetime:
    """Convert a stored time."""
    return datetime.fromtimestamp(stored / 1e6, UTC)


def match_key() -> Column[int]:
    """Return the column that ties a row to a match, with which it is deleted."""
    reference = ForeignKey("matches.key", ondelete="CASCADE")
    return Column("match_key", Integer, reference, primary_key=True)


matches = Table(
    "matches",
    metadata,
    # AUTOINCREMENT never reuses a key, so a stale writer cannot append to a newer match.
    Column("key", Integer, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    # The number of events: appends are checked against it, and it reveals a lost last row.
    Column("version", Integer, nullable=False),
    # The time of the first event.
    Column("began", Integer, nullable=False, server_default="0"),
    # Its place in the order of play; see eventstore.log.sittings.
    Column("sitting", Integer, nullable=False, server_default="0"),
    Column("sitting_began", Integer, nullable=False, server_default="0"),
    Index("matches_by_beginning", "began"),
    Index("matches_by_sitting", "sitting"),
    Index("matches_by_sitting_began", "sitting_began", "sitting"),
    sqlite_autoincrement=True,
)

events = Table(
    "events",
    metadata,
    match_key(),
    Column("number", Integer, primary_key=True),
    # The number of the first event of its batch.
    Column("command", Integer, nullable=False, key="batch_start"),
    Column("time", Integer, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)

people_events = Table(
    "people_events",
    metadata,
    # From 1. AUTOINCREMENT keeps the highest number apart, which reveals a lost last row.
    Column("number", Integer, primary_key=True),
    Column("time", Integer, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_autoincrement=True,
)

# Second ways to every match; see eventstore.projections.shadow_index.
Index("matches_twin", *matches.c["key", "id", "game"], sqlite_where=text("id <> ''"))
Index("matches_by_id_twin", *matches.c["id", "game"], sqlite_where=text("game <> ''"))
