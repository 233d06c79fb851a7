"""The statements of a move and of loading a match, compiled once.

Right after a write to disk, SQLAlchemy's work for each execution is a tenth of a move's time.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import ClauseElement, Connection
from sqlalchemy.dialects import sqlite

_DIALECT = sqlite.dialect(paramstyle="named")


class Prepared:
    """A statement that goes straight to the driver, so its values must be plain ones."""

    def __init__(self, statement: ClauseElement) -> None:
        compiled = statement.compile(dialect=_DIALECT)
        self._sql = str(compiled)
        self._constants = compiled.params

    def run(self, connection: Connection, rows: Iterable[Mapping[str, object]]) -> int:
        """Execute it for each row of values, and return how many rows it changed."""
        cursor = connection.connection.cursor()
        # The DB-API asks for a sequence, but sqlite3 takes rows as they are made.
        cursor.executemany(self._sql, rows)  # type: ignore[arg-type]
        return cursor.rowcount

    def rows(self, connection: Connection, **values: object) -> Sequence[Any]:
        """Execute a query, and return its rows."""
        cursor = connection.connection.cursor()
        cursor.execute(self._sql, {**self._constants, **values})
        return cursor.fetchall()
