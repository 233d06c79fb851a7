"""A way to read a database's file beside SQLite, without costing any connection its lock.

On POSIX, closing one descriptor of a file drops every lock that the process holds on that file. So
all connections to it share one descriptor, which is closed after the last of them.
"""

import os
import sys
import threading
import weakref
from collections import Counter
from pathlib import Path

_Identity = tuple[int, int | Path]

_descriptors: dict[_Identity, int] = {}
_users: Counter[_Identity] = Counter()
# Re-entrant, because the garbage collector may release a handle at any moment.
_lock = threading.RLock()


class SharedHandle:
    """A file that is open for reading until ``close``, or until the handle is collected."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._identity = identity = self._identify(path.stat())
        with _lock:
            _users[identity] += 1
            self.close = weakref.finalize(self, _release, identity)
            if identity not in _descriptors:
                _descriptors[identity] = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
            self._descriptor = _descriptors[identity]

    def is_of(self, status: os.stat_result) -> bool:
        """Whether a status is that of this very file."""
        return self._identify(status) == self._identity

    def status(self) -> os.stat_result:
        """Return the file's status."""
        return os.fstat(self._descriptor)

    def read_start(self, size: int) -> bytes:
        """Return the file's first bytes."""
        if sys.platform != "win32":
            return os.pread(self._descriptor, size, 0)
        with _lock:
            os.lseek(self._descriptor, 0, os.SEEK_SET)
            return os.read(self._descriptor, size)

    def _identify(self, status: os.stat_result) -> _Identity:
        # Some of Windows's network and cloud drives give every file the number 0.
        return status.st_dev, status.st_ino or self._path


def _release(identity: _Identity) -> None:
    with _lock:
        _users[identity] -= 1
        if not _users[identity]:
            del _users[identity]
            if identity in _descriptors:
                os.close(_descriptors.pop(identity))
