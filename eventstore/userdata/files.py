"""Reading the user's own files, within a limit and with a reason for every failure."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader
from pathlib import Path

from core.engine.start_context import StartContext
from core.support.errors import Refused
from core.support.language import _
from core.support.quoting import quoted
from eventstore.userdata.folder import data_folder
from eventstore.userdata.os_errors import translate_os_errors

_MEGABYTE = 1024 * 1024


class FileStartContext(StartContext):
    """Lets a game read the user's files. It finds no earlier matches."""

    def path_of(self, option: object) -> str:
        """Return an option's value as a full path, or raise Refused if it is none."""
        path = checked_path(option)
        # A match remembers the path, which must mean the same file from any working folder.
        with _refusing_failures(path):
            return os.path.abspath(path)  # noqa: PTH100 - Path.absolute would keep each ".."

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause."""
        with opened(path, limit) as file:
            # A pipe or a device has no size, so the reading is limited as well.
            data = file.read(limit + 1)
        if len(data) > limit:
            raise _too_large(path, limit)
        return data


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
        cause = getattr(failure, "strerror", None) or failure
        raise Refused(_("{path} cannot be read: {cause}.", path=path, cause=cause)) from failure


def _too_large(path: str, limit: int) -> Refused:
    megabytes = limit // _MEGABYTE
    return Refused(_("{path} is larger than the limit of {limit} MB.", path=path, limit=megabytes))
