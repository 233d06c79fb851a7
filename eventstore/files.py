"""The user's own files, as a game may read them when a match starts."""

import os
from pathlib import Path

from core.errors import Refused
from core.language import _
from core.outside import Outside

_MEGABYTE = 1024 * 1024


class Files(Outside):
    """A world with real files, and still no past."""

    def path_of(self, option: object) -> str:
        """Return an option's value as a full path, or raise Refused if it is none."""
        path = os.fsdecode(option) if isinstance(option, os.PathLike) else super().path_of(option)
        # A match remembers the path, which must mean the same file from any working folder.
        return os.path.abspath(path)  # noqa: PTH100 - Path.absolute would keep each ".."

    def read_file(self, path: str, limit: int) -> bytes:
        """Return a file of at most this many bytes, or raise Refused with the cause."""
        try:
            with Path(path).open("rb") as file:
                # A pipe or a device has no size, so the reading is limited as well.
                too_large = os.fstat(file.fileno()).st_size > limit
                data = b"" if too_large else file.read(limit + 1)
        except FileNotFoundError:
            raise Refused(_("There is no file {path}.", path=path)) from None
        except (OSError, ValueError) as failure:
            cause = getattr(failure, "strerror", None) or failure
            raise Refused(_("{path} cannot be read: {cause}.", path=path, cause=cause)) from failure
        if too_large or len(data) > limit:
            raise Refused(
                _(
                    "{path} is larger than the limit of {limit} MB.",
                    path=path,
                    limit=limit // _MEGABYTE,
                )
            )
        return data
