"""The connection to the SQLite file, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine

from core.errors import StorageError
from core.language import _
from eventstore.failures import explained

BUSY_TIMEOUT_SECONDS = 10


class Database:
    """One connection, which threads take turns with.

    It keeps SQLite's rollback journal rather than WAL: the database is then always one file that
    can be copied, and two programs can open a new one at once.

    Args:
        path: The file, or None to keep everything in memory.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.location = ":memory:" if path is None else str(path)
        self._lock = threading.RLock()
        self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
        with explained(self.location):
            self._connection = self._engine.connect()

    def reading(self) -> AbstractContextManager[Connection]:
        """Return a transaction that sees one consistent state. Keep it short: writers wait."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[Connection]:
        """Return a transaction that is on disk when its block ends, or leaves no trace."""
        # Taking the write lock at once lets the busy timeout work; upgrading a read lock fails
        # immediately if another writer is waiting.
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def foreign_keys_off(self) -> Iterator[None]:
        """Suspend cascading deletes. SQLite ignores this inside a transaction, so begin within."""
        with self._lock, explained(self.location):
            self._driver.execute("PRAGMA foreign_keys=OFF")
            try:
                yield
            finally:
                self._driver.execute("PRAGMA foreign_keys=ON")

    def copy_to(self, target: Path) -> None:
        """Write a consistent copy, which appears under its name only once it is complete."""
        partial = target.with_name(f"{target.name}.{threading.get_native_id()}.partial")
        with self._lock, explained(str(target)):
            try:
                with closing(sqlite3.connect(partial)) as copy:
                    self._driver.backup(copy)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)

    def close(self) -> None:
        """Release the file."""
        with self._lock:
            self._connection.close()
            self._engine.dispose()

    def _connect(self) -> sqlite3.Connection:
        # isolation_level=None stops the driver from opening transactions behind our back.
        self._driver = sqlite3.connect(
            self.location,
            timeout=BUSY_TIMEOUT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            for pragma in ("synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON"):
                self._driver.execute(f"PRAGMA {pragma}")
        except BaseException:
            self._driver.close()
            raise
        return self._driver

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._lock, explained(self.location):
            if self._connection.closed:
                raise StorageError(_("This box has been closed."))
            try:
                with self._connection.begin():
                    self._driver.execute(begin)
                    yield self._connection
            finally:
                # A COMMIT that fails, for instance on a lock, leaves its transaction open.
                if self._driver.in_transaction:
                    self._driver.rollback()
