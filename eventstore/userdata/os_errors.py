"""The operating system's errors, told as ours."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from core.support.errors import StorageError
from core.support.language import _
from core.support.os_causes import cause_of

_NO_WRITING = {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOSPC, errno.EDQUOT}


class NotWritableError(StorageError):
    """A place is read-only or full. What it holds may still be read."""


class ReplacedError(StorageError):
    """The open database is no longer the file under its name. Opening it again is the way on."""


@contextmanager
def translate_os_errors(location: str) -> Iterator[None]:
    """Turn an OSError inside the block into a StorageError that names the place and the cause."""
    try:
        yield
    except OSError as failure:
        raise as_storage_error(failure, location) from failure


def as_storage_error(failure: OSError, location: str) -> StorageError:
    """Return the error that names the place and the cause."""
    kind = NotWritableError if failure.errno in _NO_WRITING else StorageError
    return kind(_("{path} cannot be used: {cause}.", path=location, cause=cause_of(failure)))
