"""Reading the user's own files, within a limit and with a reason for every failure."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from core.engine.start_context import StartContext
from core.support.errors import Refused
from core.support.language import _

_MEGABYTE = 1024 * 1024


class FileStartContext(StartContext):
    """Lets a game read the user's files. It finds no earlier matches."""

    def path_of(self, option: object) -> str:
        """Return an option's value as a full path, or raise Refused if it is none."""
        path = os.fsdecode(option) if isinstance(option, os.PathLike) else super().path_of(option)
        # A match remembers the path, which must mean the same file from any working folder.
        return os.path.abspath(path)  # noqa: PTH100 - Path.absolute would keep each ".."

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause."""
        with opened(path, limit) as file:
            # A pipe or a device has no size, so the reading is limited as well.
            data = file.read(limit + 1)
        if len(data) > limit:
            raise _too_large(path, limit)
        return data


@contextmanager
def opened(path: str, limit: int) -> Iterator[BufferedReader]:
    """Open a file of at most this many bytes. Any failure to read it becomes a refusal."""
    try:
        with Path(path).open("rb") as file:
            if os.fstat(file.fileno()).st_size > limit:
                raise _too_large(path, limit)
            yield file
    except FileNotFoundError:
        raise Refused(_("There is no file {path}.", path=path)) from None
    except (OSError, ValueError) as failure:
        cause = getattr(failure, "strerror", None) or failure
        raise Refused(_("{path} cannot be read: {cause}.", path=path, cause=cause)) from failure


def _too_large(path: str, limit: int) -> Refused:
    megabytes = limit // _MEGABYTE
    return Refused(_("{path} is larger than the limit of {limit} MB.", path=path, limit=megabytes))
