"""Order the matches by sittings, find them without a scan, and version the projections."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Extend ``matches``, and create the two tables that keep track of derived data."""
    _extend_matches()
    _create_projection_versions()


def _extend_matches() -> None:
    # All matches so far share sitting 0, in which their times order them as before.
    for name in ("began", "sitting", "sitting_began"):
        op.add_column("matches", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    time = "SELECT CAST(time AS INTEGER) FROM events WHERE match_key = key ORDER BY number"
    op.execute(
        f"UPDATE matches SET began = coalesce(({time} LIMIT 1), 0), "
        f"sitting_began = coalesce(({time} DESC LIMIT 1), 0)"
    )
    op.create_index("matches_by_beginning", "matches", ["began"])
    op.create_index("matches_by_sitting", "matches", ["sitting"])
    op.create_index("matches_by_sitting_began", "matches", ["sitting_began", "sitting"])
    op.create_index(
        "matches_by_id_twin", "matches", ["id", "game"], sqlite_where=sa.text("game <> ''")
    )


def _create_projection_versions() -> None:
    table = op.create_table(
        "projection_versions",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("partial_for", sa.Integer),
        sqlite_with_rowid=False,
    )
    names = ("listings", "snapshots", "scores", "statistics")
    op.bulk_insert(table, [{"name": name, "version": 1} for name in names])
