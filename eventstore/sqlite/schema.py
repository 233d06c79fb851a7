"""The tables as they are at the newest migration.

``matches`` and ``events`` are the truth. The others are projections: dropping their rows loses
nothing. Times are microseconds since 1970, UTC.
"""

from sqlalchemy import (
    Boolean,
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

metadata = MetaData()


def _match_key() -> Column[int]:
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
    sqlite_autoincrement=True,
)

events = Table(
    "events",
    metadata,
    _match_key(),
    Column("number", Integer, primary_key=True),
    # The number of the first event that the same command made.
    Column("command", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("payload", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)

snapshots = Table(
    "snapshots",
    metadata,
    _match_key(),
    Column("position", Integer, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)

listings = Table(
    "listings",
    metadata,
    _match_key(),
    Column("game", Text, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("played", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("listings_by_recency", "game", "over", "played"),
)

results = Table(
    "results",
    metadata,
    _match_key(),
    Column("game", Text, nullable=False),
    Column("category", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("time", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("results_by_name", "game", "category", "name", "time"),
    sqlite_with_rowid=False,
)

standings = Table(
    "standings",
    metadata,
    Column("game", Text, primary_key=True),
    Column("category", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("match_id", Text, primary_key=True),
    Column("points", Integer, nullable=False),
    Column("time", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)

tallies = Table(
    "tallies",
    metadata,
    _match_key(),
    Column("name", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("time", Integer, nullable=False),
    Column("counts", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("tallies_by_name", "game", "name", "time"),
    sqlite_with_rowid=False,
)

totals = Table(
    "totals",
    metadata,
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("counts", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)


def _shadow(name: str, table: Table, *columns: str) -> Index:
    # The condition always holds. It keeps SQLite from using this index for other queries.
    return Index(name, *table.c[*columns, "checksum"], sqlite_where=text("checksum >= 0"))


# See eventstore.projections.shadow_index.
matches_shadow = Index(
    "matches_twin", *matches.c["key", "id", "game"], sqlite_where=text("id <> ''")
)
listings_shadow = _shadow("listings_twin", listings, "game", "over", "played", "match_key")
results_shadow = _shadow("results_twin", results, "match_key")
results_by_name_shadow = _shadow("results_by_name_twin", results, "game", "category", "name")
standings_shadow = _shadow("standings_twin", standings)
tallies_shadow = _shadow("tallies_twin", tallies, "match_key")
tallies_by_name_shadow = _shadow(
    "tallies_by_name_twin", tallies, "game", "name", "time", "match_key"
)
totals_shadow = _shadow("totals_twin", totals, "game", "name")

PROJECTIONS = (listings, snapshots, results, standings, tallies, totals)
