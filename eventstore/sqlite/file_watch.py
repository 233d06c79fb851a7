"""Notices when an open database is deleted, or another file is moved or copied over it.

SQLite expects its file to change only through SQLite. It would go on with the pages that it has
cached from the former one, and write them into the new one.
"""

import os
import sqlite3
import zlib
from pathlib import Path
from typing import NamedTuple

from core.support.language import _
from eventstore.sqlite.shared_handle import SharedHandle
from eventstore.userdata.database_header import HEADER_SIZE, Header
from eventstore.userdata.os_errors import ReplacedError

_NO_HEADER = Header(0, 0, 0, 0, 0)
_ALL_PAGES = 2**30


class _Sighting(NamedTuple):
    modified: int
    header: Header


class FileWatch:
    """Remembers how a connection has left its file, and compares that before each transaction."""

    def __init__(self, path: Path, driver: sqlite3.Connection) -> None:
        self._path = str(path.absolute())
        self._driver = driver
        self._handle = SharedHandle(path)
        self._known = _Sighting(0, _NO_HEADER._replace(commits=-1))
        self._overwritten = False

    @property
    def fingerprint(self) -> int:
        """A positive 32-bit number that changes with the file, whatever the clock does."""
        return zlib.crc32(ascii(self._look()).encode()) >> 1 | 1

    def check(self) -> None:
        """Raise ReplacedError unless whatever has happened to the file came through SQLite."""
        # Before SQLite takes a lock: it would then roll a newcomer's journal into the former file.
        sighting = self._look()
        if not self._overwritten and sighting != self._known:
            self._overwritten = not self._follows_on(sighting)
        if self._overwritten:
            raise self._replaced()

    def note_commit(self) -> None:
        """Take note of the connection's own write, which spares the next check a closer look."""
        try:
            sighting = self._sighting(self._handle.status())
        except OSError:
            # The write has succeeded, and must not be reported as failed.
            return
        # The lock is gone, so anything beyond that is another program's, and may be rolled back.
        if sighting.header.commits == self._known.header.commits + 1:
            self._known = sighting

    def close(self) -> None:
        """Release the file."""
        self._handle.close()

    def _look(self) -> _Sighting:
        try:
            status = os.stat(self._path)  # noqa: PTH116 - every move comes by here
        except (FileNotFoundError, NotADirectoryError):
            raise self._replaced() from None
        if not self._handle.is_of(status):
            raise self._replaced()
        return self._sighting(status)

    def _sighting(self, status: os.stat_result) -> _Sighting:
        header = Header.of(self._handle.read_start(HEADER_SIZE))
        return _Sighting(status.st_mtime_ns, header or _NO_HEADER)

    def _follows_on(self, sighting: _Sighting) -> bool:
        """Whether the file is the known one, at most with further commits. If so, it is noted."""
        known = self._known.header
        if sighting.header.commits < known.commits:
            return False
        if sighting.header.commits > known.commits:
            # A different file with more commits passes for the same, so trust nothing cached.
            self._driver.execute("PRAGMA writable_schema=RESET")
            self._driver.execute("PRAGMA shrink_memory")
        self._driver.execute("BEGIN")
        try:
            # This takes the lock, under which the header holds only what has been committed.
            self._driver.execute("PRAGMA schema_version").fetchall()
            sighting = self._look()
            same = sighting.header == known
            follows = self._is_as_cached() if same else sighting.header.commits > known.commits
        finally:
            self._driver.rollback()
        if follows:
            self._known = sighting
        return follows

    def _is_as_cached(self) -> bool:
        """Tell a file that was only touched, or rolled back, from a twin with as many commits."""
        if not self._known.header.commits:
            return True
        (cache_size,) = self._driver.execute("PRAGMA cache_size").fetchone()
        # Or reading the first pages would push the later ones out of the cache unseen.
        self._driver.execute(f"PRAGMA cache_size={_ALL_PAGES}")
        try:
            cached = zlib.crc32(self._driver.serialize())
        finally:
            self._driver.execute(f"PRAGMA cache_size={cache_size}")
            self._driver.execute("PRAGMA shrink_memory")
        return cached == zlib.crc32(self._driver.serialize())

    def _replaced(self) -> ReplacedError:
        return ReplacedError(
            _(
                "{path} was replaced, moved or deleted while it was open. Nothing more was "
                "written. Open it again to go on with what is there now.",
                path=self._path,
            )
        )
