"""Changes to files and folders that are on disk when they return.

A name belongs to its folder, so a new, changed or removed one outlasts a power cut only once that
folder has been synced too.
"""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path

from core.support.language import _

# Some file systems cannot sync a folder, and one that is only for dropping files cannot be opened.
_CANNOT_SYNC = {errno.EINVAL, errno.ENOTSUP, errno.EBADF, errno.EACCES, errno.EPERM}


def make_folder(folder: Path) -> None:
    """Create a folder and those above it, where they are missing."""
    paths = (folder, *folder.parents)
    missing = [path for path in paths if not path.exists()]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, FileNotFoundError, NotADirectoryError):
        # Systems differ in which of these they raise, and none says what is in the way.
        for path in paths:
            _refuse_obstacle(path)
        raise
    for path in reversed(missing):
        _sync_folder(path.parent)


def rename(source: Path, target: Path) -> None:
    """Give a file another name in its folder, in place of any file that has it."""
    source.replace(target)
    _sync_folder(target.parent)


def remove(path: Path) -> None:
    """Delete a file."""
    path.unlink()
    _sync_folder(path.parent)


def sync_file(path: Path) -> None:
    """Bring a file's content to the disk."""
    with path.open("rb+") as file:
        _sync(file.fileno())


def _refuse_obstacle(path: Path) -> None:
    if path.is_file():
        raise NotADirectoryError(_("“{name}” is a file, not a folder", name=path.name))
    if path.is_symlink() and not path.exists():
        raise NotADirectoryError(_("“{name}” is a link that leads nowhere", name=path.name))


def _sync_folder(folder: Path) -> None:
    # Windows has no call for it.
    if sys.platform == "win32":
        return
    try:
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as failure:
        if failure.errno not in _CANNOT_SYNC:
            raise


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache. Not every file system can go further.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
