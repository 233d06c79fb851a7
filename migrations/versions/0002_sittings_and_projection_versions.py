"""Order the matches by sittings, version the projections, and add the people's stream."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Extend ``matches``, and create the tables for the projections' versions and the people."""
    _extend_matches()
    _create_projection_versions()
    _create_people_events()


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


def _create_people_events() -> None:
    op.create_table(
        "people_events",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("time", sa.Integer, nullable=False),
        sa.Column("payload", sa.LargeBinary, nullable=False),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_autoincrement=True,
    )
    for change in ("update", "delete"):
        op.execute(
            f"CREATE TRIGGER people_events_no_{change} BEFORE {change.upper()} ON people_events "
            "BEGIN SELECT RAISE(ABORT, 'events are append-only'); END"
        )
