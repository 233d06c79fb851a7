"""The files of the word lists that were typed in the window, in the data folder."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata import durable
from eventstore.userdata.atomic_write import atomic_write
from eventstore.userdata.folder import LISTS_FOLDER
from eventstore.userdata.os_errors import translate_os_errors

NAME_LIMIT = 40

# What Windows forbids is avoided everywhere, so that a data folder can be moved there.
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)


def typed_list_path(folder: Path, name: str) -> Path:
    """Return the file for a list of this name, which may exist; or raise Refused."""
    stem = _DEVICE.sub(r"\1_", _FORBIDDEN.sub("-", name[:NAME_LIMIT]).strip(" ."))
    if not stem:
        raise Refused(_("Give the list a name."))
    return folder / LISTS_FOLDER / f"{stem}.csv"


def unused_list_path(folder: Path, name: str) -> Path:
    """Return the file for a new list of this name, with a number if the name is taken."""
    return next(path for path in _numbered_paths(folder, name) if not path.exists())


def _numbered_paths(folder: Path, name: str) -> Iterator[Path]:
    first = typed_list_path(folder, name)
    yield first
    for number in count(2):
        yield first.with_name(f"{first.stem} {number}.csv")


def typed_lists(folder: Path) -> list[Path]:
    """Return the files of a data folder's lists, in the order of their names."""
    files = (folder / LISTS_FOLDER).glob("*.csv")
    # Unlike Path.is_file, this does not raise for a folder that is locked.
    return sorted(filter(os.path.isfile, (path for path in files if path.name[0] != ".")))


def read_typed_lists(folder: Path) -> dict[str, bytes]:
    """Return each list's name and content, or raise StorageError."""
    with translate_os_errors(str(folder / LISTS_FOLDER)):
        return {path.stem: path.read_bytes() for path in typed_lists(folder)}


def restore_typed_list(folder: Path, name: str, content: bytes) -> None:
    """Bring a list back from a backup. Another list of its name stays, and it gets a number."""
    present = read_typed_lists(folder)
    if not any(one.startswith(name[:NAME_LIMIT]) and present[one] == content for one in present):
        usable = name if name[:NAME_LIMIT].strip(" .") else _("My list")
        save_typed_list(unused_list_path(folder, usable), content)


def rename_typed_list(path: Path, target: Path) -> None:
    """Give a list another file, or raise Refused if that is another list's."""
    with translate_os_errors(str(path)):
        if target.exists() and not target.samefile(path):
            raise Refused(_("There is already a list named “{name}”.", name=target.stem))
        durable.rename(path, target)


def is_typed_list(folder: Path, path: Path) -> bool:
    """Whether a file is one of a data folder's own lists."""
    return path.parent == folder / LISTS_FOLDER and path.suffix == ".csv"


def save_typed_list(path: Path, content: bytes) -> None:
    """Write a list whole or not at all, or raise StorageError."""
    with translate_os_errors(str(path)):
        durable.make_folder(path.parent)
        with atomic_write(path) as partial:
            partial.write_bytes(content)
