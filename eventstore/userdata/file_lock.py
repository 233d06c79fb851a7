"""A lock between programs, which ends with the program that holds it.

It is SQLite's, on an empty file: that works on every system, and wherever the database does.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

# The drawing thread may be the one that waits.
TIMEOUT_SECONDS = 2


@contextmanager
def file_lock(path: Path) -> Iterator[None]:
    """Hold the lock during the block, or raise OSError if another program does not release it."""
    with ExitStack() as held:
        try:
            lock = held.enter_context(closing(sqlite3.connect(path, timeout=TIMEOUT_SECONDS)))
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.Error as failure:
            # If there can be no lock at all, the work goes ahead, and names any real obstacle.
            if failure.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise OSError(errno.EBUSY, os.strerror(errno.EBUSY)) from failure
        yield
