"""The connection to the SQLite file, and its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, StaticPool, create_engine, event
from sqlalchemy.engine import ExceptionContext

from core.support.errors import Damaged, StorageError
from core.support.language import _
from eventstore.sqlite.errors import not_our_database, translate_errors
from eventstore.sqlite.file_watch import FileWatch

BUSY_TIMEOUT_SECONDS = 10
PRAGMAS = ("synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON")
_PAGES_PER_STEP = 4096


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
        self._read_only: StorageError | None = None
        self._is_grouping = False
        self._writes = 0
        self._watch: FileWatch | None = None
        with translate_errors(self.location):
            # SQLite takes a file of one byte for an empty one, and would overwrite it.
            if path is not None and path.is_file() and _is_stray_byte(path):
                raise not_our_database(self.location)
            self._open(self.location)
            if path is not None:
                self._watch = FileWatch(path, self._driver)

    def reading(self) -> AbstractContextManager[Connection]:
        """Return a transaction that sees one consistent state. Keep it short: writers wait."""
        return self._transaction("BEGIN", commit=False)

    def writing(self, *, derived: bool = False) -> AbstractContextManager[Connection]:
        """Return a transaction that is on disk when its block ends, or leaves no trace.

        Args:
            derived: Whether all that it writes could be worked out again, and so may be lost.
        """
        # Taking the write lock at once lets the busy timeout work; upgrading a read lock fails
        # immediately if another writer is waiting.
        return self._transaction("BEGIN IMMEDIATE", commit=True, must_last=not derived)

    def write_number(self) -> tuple[int, int]:
        """Identify the running write, so that a later one can tell if any has come between.

        Returns:
            How many writes this connection has begun, and a number that only others' change.
        """
        return self._writes, self._driver.execute("PRAGMA data_version").fetchone()[0]

    @contextmanager
    def grouping(self) -> Iterator[None]:
        """Make the block's transactions one. Let any failure end the block: all is then undone."""
        with self.writing():
            self._is_grouping = True
            try:
                yield
            finally:
                self._is_grouping = False

    @contextmanager
    def foreign_keys_off(self) -> Iterator[None]:
        """Let tables be dropped and recreated. Begin within: SQLite ignores it in a transaction."""
        with self._lock, translate_errors(self.location):
            self._driver.execute("PRAGMA foreign_keys=OFF")
            # Otherwise the new table cannot take its name while a trigger refers to the old one.
            self._driver.execute("PRAGMA legacy_alter_table=ON")
            try:
                yield
            finally:
                self._driver.execute("PRAGMA legacy_alter_table=OFF")
                self._driver.execute("PRAGMA foreign_keys=ON")

    def continue_in_memory(self, obstacle: StorageError) -> None:
        """Leave a file that cannot be written for a copy, which takes only derived data.

        Args:
            obstacle: Why the file cannot be written. Every other write raises it from now on.
        """
        with self._lock, translate_errors(self.location):
            content = self._driver.serialize()
            self.close()
            self._open(":memory:")
            self._driver.deserialize(content)
            self._read_only = obstacle

    def reindex(self, table: str) -> None:
        """Derive a table's indexes from its rows again."""
        with self.writing() as connection:
            connection.exec_driver_sql(f"REINDEX {table}")

    def write_copy(self, path: Path) -> None:
        """Fill a new file with a consistent copy, or raise Damaged if its structure is broken."""
        with self._lock, closing(sqlite3.connect(path)) as copy:
            if self._watch is not None and not self._driver.in_transaction:
                with translate_errors(self.location):
                    self._watch.check()
            # It is nobody's file yet, and whoever gives it a name syncs it.
            copy.execute("PRAGMA journal_mode=OFF")
            copy.execute("PRAGMA synchronous=OFF")
            # In steps, so that another program's moves get their turn in between.
            self._driver.backup(copy, pages=_PAGES_PER_STEP)
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise Damaged(_("{path} is damaged: {cause}.", path=self.location, cause=verdict))

    @property
    def fingerprint(self) -> int:
        """A number that changes whenever the file does; 0 in memory."""
        with self._lock, translate_errors(self.location):
            return 0 if self._watch is None else self._watch.fingerprint

    def close(self) -> None:
        """Release the file."""
        with self._lock:
            self._connection.close()
            self._engine.dispose()
            if self._watch is not None:
                self._watch.close()
                self._watch = None

    def _open(self, location: str) -> None:
        connect = partial(self._connect, location)
        self._engine = create_engine("sqlite://", creator=connect, poolclass=StaticPool)
        event.listen(self._engine, "handle_error", _keep_connection)
        self._connection = self._engine.connect()

    def _connect(self, location: str) -> sqlite3.Connection:
        # isolation_level=None stops the driver from opening transactions behind our back.
        self._driver = sqlite3.connect(
            location,
            timeout=BUSY_TIMEOUT_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        # Broken text then fails the checksum of its own row, instead of the whole query.
        self._driver.text_factory = lambda stored: stored.decode(errors="replace")
        try:
            for pragma in PRAGMAS:
                self._driver.execute(f"PRAGMA {pragma}")
        except BaseException:
            self._driver.close()
            raise
        return self._driver

    @contextmanager
    def _transaction(
        self, begin: str, *, commit: bool, must_last: bool = False
    ) -> Iterator[Connection]:
        with self._lock, translate_errors(self.location):
            self._writes += commit
            # Other threads are waiting for the lock, so this can only be the group's own.
            if self._is_grouping:
                yield self._connection
                return
            if self._connection.closed:
                raise StorageError(_("This box has been closed."))
            if must_last and self._read_only is not None:
                raise self._read_only.with_traceback(None)
            if self._watch is not None:
                self._watch.check()
            try:
                # On the driver, so that a move, which uses nothing else, bypasses SQLAlchemy.
                self._driver.execute(begin)
                yield self._connection
                # SQLite refuses to commit once it has met a bad page, even for a reader.
                if commit:
                    self._driver.commit()
            finally:
                # SQLAlchemy has noted a transaction of its own if anything was run through it.
                self._connection.rollback()
                # A COMMIT that fails, for instance on a lock, leaves its transaction open too.
                self._driver.rollback()
            if commit and self._watch is not None:
                self._watch.note_commit()


def _keep_connection(failure: ExceptionContext) -> None:
    # SQLAlchemy drops a connection on Ctrl+C, as a socket may be out of step. A file is not.
    failure.is_disconnect = False


def _is_stray_byte(path: Path) -> bool:
    # On some macOS file systems SQLite itself starts a new database with the byte "S".
    return path.stat().st_size == 1 and path.read_bytes() != b"S"
