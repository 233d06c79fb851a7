"""Spielkiste in a Linux desktop's application menu, and as the program for ``.spiel`` files."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from platformdirs import user_config_path, user_data_path

from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata import durable
from eventstore.userdata.atomic_write import atomic_write
from eventstore.userdata.links import behind_links
from eventstore.userdata.os_errors import translate_os_errors
from spielkiste.default_application import with_default, without_default

MIME_TYPE = "application/x-spielkiste-match"

_PLACES = (
    "applications/spielkiste.desktop",
    "mime/packages/spielkiste.xml",
    "icons/hicolor/256x256/apps/spielkiste.png",
)
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Spielkiste
Comment=A game box that never forgets a move
Comment[de]=Eine Spielesammlung, die keinen Zug vergisst
Exec={command} open %f
Icon=spielkiste
Terminal=false
Categories=Game;BoardGame;ArcadeGame;
MimeType={mime_type};
StartupWMClass=spielkiste
"""
_MIME_INFO = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{mime_type}">
    <comment>Spielkiste match</comment>
    <comment xml:lang="de">Spielkiste-Partie</comment>
    <icon name="spielkiste"/>
    <glob pattern="*.spiel"/>
  </mime-type>
</mime-info>
"""


def menu_files(command: list[str]) -> dict[str, bytes]:
    """Return the entry for a command, the file type and the icon, by their paths below "share"."""
    entry = _ENTRY.format(command=" ".join(map(_quoted, command)), mime_type=MIME_TYPE)
    contents = (
        entry.encode(errors="surrogateescape"),
        _MIME_INFO.format(mime_type=MIME_TYPE).encode(),
        (files("ui_kivy.app") / "icon.png").read_bytes(),
    )
    return dict(zip(_PLACES, contents, strict=True))


def add_to_menu(data_folder: Path | None) -> list[Path]:
    """Write the entry, the file type and the icon for this user, and return their paths.

    Args:
        data_folder: The folder that the entry opens, if it is not the usual one.
    """
    command = _own_command() + ([] if data_folder is None else ["--data-dir", str(data_folder)])
    for path, content in zip(_paths(), menu_files(command).values(), strict=True):
        with translate_os_errors(str(path)):
            durable.make_folder(path.parent)
            with atomic_write(behind_links(path)) as partial:
                partial.write_bytes(content)
    _change_defaults(with_default)
    _refresh_caches()
    return _paths()


def remove_from_menu() -> list[Path]:
    """Remove what ``add_to_menu`` wrote, and return the paths that were there."""
    present = [path for path in _paths() if path.exists()]
    for path in present:
        with translate_os_errors(str(path)):
            durable.remove(path)
    _change_defaults(without_default)
    _refresh_caches()
    return present


def _paths() -> list[Path]:
    if sys.platform != "linux":
        raise Refused(_("The application menu can be set up on Linux only."))
    return [user_data_path() / place for place in _PLACES]


def _own_command() -> list[str]:
    # This very program, because a desktop's PATH is often not the shell's.
    if getattr(sys, "frozen", False):
        return [str(Path(sys.executable).with_name("spielkiste-window"))]
    return [sys.executable, "-P", "-m", "spielkiste.windowed"]


def _quoted(argument: str) -> str:
    """Quote an argument of ``Exec``, which is unescaped twice: as a value, then as a word."""
    word = re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%")
    return '"' + word.replace("\\", "\\\\").replace("\n", "\\n") + '"'


def _change_defaults(change: Callable[[str, str, str], str]) -> None:
    """Say what opens our files, which otherwise takes a cache that not every desktop renews."""
    path = user_config_path() / "mimeapps.list"
    with translate_os_errors(str(path)):
        before = path.read_bytes().decode(errors="surrogateescape") if path.exists() else ""
        after = change(before, MIME_TYPE, _paths()[0].name)
        if after != before:
            durable.make_folder(path.parent)
            with atomic_write(behind_links(path)) as partial:
                partial.write_bytes(after.encode(errors="surrogateescape"))


def _refresh_caches() -> None:
    shared = user_data_path()
    # An icon cache counts only while it is newer than its theme's folder.
    with suppress(OSError):
        os.utime(shared / "icons" / "hicolor")
    for tool, folder in (
        ("update-mime-database", "mime"),
        ("update-desktop-database", "applications"),
    ):
        # Desktops that lack a tool read the folder itself.
        if shutil.which(tool) and (shared / folder).is_dir():
            subprocess.run([tool, shared / folder], capture_output=True, check=False)
