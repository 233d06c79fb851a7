"""The statements of a move, of loading a match and of the listings, compiled once.

Right after a write to disk, SQLAlchemy's work for each execution is a tenth of a move's time.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.dialects import sqlite

_DIALECT = sqlite.dialect(paramstyle="named")


class Prepared:
    """A statement that goes straight to the driver, so its values must be plain ones."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement

    def run(self, connection: Connection, rows: Iterable[Mapping[str, object]]) -> int:
        """Execute it for each row of values, and return how many rows it changed."""
        cursor = connection.connection.cursor()
        # The DB-API asks for a sequence, but sqlite3 takes rows as they are made.
        cursor.executemany(self._compiled[0], rows)  # type: ignore[arg-type]
        return cursor.rowcount

    def rows(self, connection: Connection, **values: object) -> Sequence[Any]:
        """Execute a query, and return its rows."""
        sql, constants = self._compiled
        return rows_of(connection, sql, {**constants, **values})

    @cached_property
    def _compiled(self) -> tuple[str, Mapping[str, object]]:
        # On first use, since a launch needs few of them.
        compiled = self._statement.compile(dialect=_DIALECT)
        return str(compiled), compiled.params


def rows_of(
    connection: Connection, sql: str, values: Sequence[object] | Mapping[str, object]
) -> Sequence[Any]:
    """Hand the text of a query straight to the driver, and return its rows."""
    cursor = connection.connection.cursor()
    cursor.execute(sql, values)
    return cursor.fetchall()
