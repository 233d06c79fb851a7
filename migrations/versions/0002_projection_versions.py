"""Record which version of each projection the tables hold."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    """Create the table. What is stored so far counts as version 1."""
    table = op.create_table(
        "projection_versions",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("partial_for", sa.Integer),
        sqlite_with_rowid=False,
    )
    names = ("listings", "snapshots", "scores", "statistics")
    op.bulk_insert(table, [{"name": name, "version": 1} for name in names])
