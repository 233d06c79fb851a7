"""What a file manager would show: a folder's visible entries, and Windows's drives."""

import ctypes
import os
import stat
import sys
from collections.abc import Collection
from pathlib import Path
from string import ascii_uppercase

from core.support.errors import Refused
from core.support.language import _
from core.support.os_causes import cause_of


def listed(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Return a folder's folders, then its files of these kinds, or raise Refused."""
    try:
        with os.scandir(folder) as scan:
            found = [
                (not is_folder(entry), entry.name.casefold(), Path(entry))
                for entry in scan
                if not _is_hidden(entry)
                and (is_folder(entry) or Path(entry).suffix.lower() in suffixes)
            ]
    except OSError as failure:
        raise Refused(
            _("{path} cannot be read: {cause}.", path=folder, cause=cause_of(failure))
        ) from failure
    return [path for _is_file, _name, path in sorted(found)]


def drives() -> dict[Path, str]:
    """Return the top folder of each drive with a name to show. Only Windows has any."""
    found: dict[Path, str] = {}
    if sys.platform == "win32":
        # By kind, because asking a drive for its label waits for a network that may be gone.
        kinds = {2: _("Stick or card"), 3: _("Disk"), 4: _("Network"), 5: _("CD or DVD")}
        for letter in ascii_uppercase:
            top = f"{letter}:\\"
            if kind := kinds.get(ctypes.windll.kernel32.GetDriveTypeW(top)):
                found[Path(top)] = f"{kind} ({letter}:)"
    return found


def is_folder(path: os.PathLike[str]) -> bool:
    """Unlike ``Path.is_dir``, this does not raise for a locked folder or a circle of links."""
    return os.path.isdir(path)  # noqa: PTH112


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    # The entry's own attributes: a home folder is full of hidden junctions to visible folders.
    if sys.platform == "win32" and (
        entry.stat(follow_symlinks=False).st_file_attributes & stat.FILE_ATTRIBUTE_HIDDEN
    ):
        return True
    return entry.name.startswith(".")
