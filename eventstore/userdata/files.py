"""Reading the user's own files, within a limit and with a reason for every failure."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path

from core.engine.start_context import StartContext
from core.support.errors import Refused
from core.support.language import _
from core.support.os_causes import cause_of
from core.support.quoting import quoted
from core.support.recent import Recent
from eventstore.userdata.folder import data_folder
from eventstore.userdata.os_errors import translate_os_errors

_MEGABYTE = 1024 * 1024
# FAT, as on most sticks, notes the time of a change in steps this long.
_COARSEST_FILE_TIME_SECONDS = 2

_contents: Recent[tuple[int, ...], bytes] = Recent(3)


class FileStartContext(StartContext):
    """Lets a game read the user's files. It finds no earlier matches."""

    def path_of(self, option: object) -> str:
        """Return an option's value as a full path, or raise Refused if it is none."""
        path = checked_path(option)
        # A match remembers the path, which must mean the same file from any working folder.
        with _refusing_failures(path):
            return os.path.abspath(path)  # noqa: PTH100 - Path.absolute would keep each ".."

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause.

        One of the last few files is not read again unless it has changed.
        """
        with opened(path, limit) as file:
            status = os.fstat(file.fileno())
            settled = _is_settled(status)
            # A pipe or a device has no size, so the reading is limited as well.
            data = _contents.get(_identity(status)) or file.read(limit + 1)
        if len(data) > limit:
            raise _too_large(path, limit)
        if settled:
            _contents.put(_identity(status), data)
        return data


def remembered(path: str) -> bytes | None:
    """Return what ``read_file`` would, if that needs no reading."""
    try:
        return _contents.get(_identity(Path(path).stat()))
    except (OSError, ValueError):
        return None


def checked_path(value: object) -> str:
    """Return a path as text, or raise Refused if it is none, or none that a file can have."""
    if not isinstance(value, str | os.PathLike):
        raise Refused(_("{value} is not a path.", value=quoted(value)))
    path = os.fsdecode(value)
    with suppress(UnicodeEncodeError):
        if b"\0" not in os.fsencode(path):
            return path
    raise Refused(_("{path!r} has a character that no path can have.", path=path))


def chosen_data_folder(chosen: object) -> Path:
    """Return the data folder for what a caller has named, or the default one for None."""
    path = None if chosen is None else checked_path(chosen)
    # A relative path leads nowhere once the working folder has been removed.
    with translate_os_errors(path or os.curdir):
        return data_folder(path)


@contextmanager
def opened(path: str, limit: int) -> Iterator[BufferedReader]:
    """Open a file of at most this many bytes. Any failure to read it becomes a refusal."""
    with _refusing_failures(path), Path(path).open("rb") as file:
        if os.fstat(file.fileno()).st_size > limit:
            raise _too_large(path, limit)
        yield file


@contextmanager
def _refusing_failures(path: str) -> Iterator[None]:
    try:
        yield
    except FileNotFoundError:
        raise Refused(_("There is no file {path}.", path=path)) from None
    except (OSError, ValueError) as failure:
        cause = cause_of(failure) if isinstance(failure, OSError) else failure
        raise Refused(_("{path} cannot be read: {cause}.", path=path, cause=cause)) from failure


def _identity(status: os.stat_result) -> tuple[int, ...]:
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _is_settled(status: os.stat_result) -> bool:
    """Whether a further change would alter the file's times. One right after the last may not."""
    ages = (abs(time.time() - changed) for changed in (status.st_mtime, status.st_ctime))
    return stat.S_ISREG(status.st_mode) and min(ages) > _COARSEST_FILE_TIME_SECONDS


def _too_large(path: str, limit: int) -> Refused:
    megabytes = limit // _MEGABYTE
    return Refused(_("{path} is larger than the limit of {limit} MB.", path=path, limit=megabytes))
