"""Notices a row that a query has missed, which no checksum can.

One flipped bit in an index, or in a page's count of rows, hides a row without any error. So each
way of looking rows up has a shadow index on pages of its own, which lists their checksums.
In the database, the names of these indexes end in ``_twin``.
"""

from collections.abc import Iterable
from functools import cache

from sqlalchemy import Connection, Index, Table, text

from eventstore.projections.projection import StaleRowError
from eventstore.sqlite.prepared import rows_of


def shadow_index(name: str, table: Table, *columns: str) -> Index:
    """Define the shadow index for queries that look a table's rows up by these columns."""
    # The condition always holds. It keeps SQLite from using this index for other queries.
    return Index(name, *table.c[*columns, "checksum"], sqlite_where=text("checksum >= 0"))


def confirm(
    connection: Connection,
    shadow: Index,
    checksums: Iterable[int],
    *values: object,
    last: int = -1,
    within: range | None = None,
) -> None:
    """Raise StaleRowError unless a shadow index lists exactly the rows that a query has found.

    Args:
        connection: The query's transaction.
        shadow: The shadow index for this way of looking rows up.
        checksums: The checksums of the rows found.
        *values: What the query asked for in the shadow index's first columns.
        last: The query's limit, if it took only the last rows in that index's order.
        within: What it allowed for the next column, if not everything.
    """
    bounds = () if within is None else (within.start, within.stop)
    query = _query(shadow, len(values), bool(bounds))
    listed = [checksum for (checksum,) in rows_of(connection, query, (*values, *bounds, last))]
    if sorted(map(repr, listed)) != sorted(map(repr, checksums)):
        raise StaleRowError


@cache
def _query(shadow: Index, given: int, bounded: bool) -> str:
    # As text, because SQLAlchemy cannot tell SQLite which index to use.
    columns = [f'"{column.name}"' for column in shadow.columns]
    conditions = [str(shadow.dialect_options["sqlite"]["where"])]
    conditions += [f"{column} = ?" for column in columns[:given]]
    if bounded:
        conditions += [f"{columns[given]} >= ?", f"{columns[given]} < ?"]
    order = ", ".join(f"{column} DESC" for column in columns[given:])
    return (
        f"SELECT checksum FROM {shadow.table} INDEXED BY {shadow.name} "
        f"WHERE {' AND '.join(conditions)} ORDER BY {order} LIMIT ?"
    )
