"""Create the journal and its projections."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    """Create every table."""
    op.create_table(
        "matches",
        sa.Column("key", sa.Integer, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        _match_key(),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("command", sa.Integer, nullable=False),
        sa.Column("time", sa.Integer, nullable=False),
        sa.Column("payload", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.execute(
        "CREATE TRIGGER events_are_never_changed BEFORE UPDATE ON events "
        "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
    )
    op.execute(
        "CREATE TRIGGER events_go_only_with_their_match BEFORE DELETE ON events "
        "WHEN EXISTS (SELECT 1 FROM matches WHERE key = OLD.match_key) "
        "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
    )
    op.create_table(
        "snapshots",
        _match_key(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "listings",
        _match_key(),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("over", sa.Boolean, nullable=False),
        sa.Column("played", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
    )
    op.create_index("listings_by_recency", "listings", ["game", "over", "played"])
    op.create_table(
        "results",
        _match_key(),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("category", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("time", sa.Integer, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("results_by_name", "results", ["game", "category", "name", "time"])
    op.create_table(
        "standings",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("category", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("time", sa.Integer, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tallies",
        _match_key(),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("time", sa.Integer, nullable=False),
        sa.Column("counts", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("tallies_by_name", "tallies", ["game", "name", "time"])
    op.create_table(
        "totals",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("counts", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "matches_twin", "matches", ["key", "id", "game"], sqlite_where=sa.text("id <> ''")
    )
    _twin("listings_twin", "listings", "game", "over", "played", "match_key")
    _twin("results_twin", "results", "match_key")
    _twin("results_by_name_twin", "results", "game", "category", "name")
    _twin("standings_twin", "standings")
    _twin("tallies_twin", "tallies", "match_key")
    _twin("tallies_by_name_twin", "tallies", "game", "name", "time", "match_key")
    _twin("totals_twin", "totals", "game", "name")


def _twin(name: str, table: str, *columns: str) -> None:
    op.create_index(name, table, [*columns, "checksum"], sqlite_where=sa.text("checksum >= 0"))


def _match_key() -> sa.Column[int]:
    reference = sa.ForeignKey("matches.key", ondelete="CASCADE")
    return sa.Column("match_key", sa.Integer, reference, primary_key=True)
