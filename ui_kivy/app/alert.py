"""The system's own message box, which needs neither OpenGL nor Kivy's window."""

import ctypes
import subprocess
import sys
import textwrap
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from core.support.quoting import printable

TITLE = "Spielkiste"

_WINDOWS_ERROR_IN_FRONT = 0x10 | 0x10000
_SDL_ERROR = 0x10
_SDL_COLUMNS = 70


def show(message: str) -> None:
    """Show a failure, and wait until it is dismissed. With no display at all, just return."""
    lines = [printable(line) for line in message.splitlines()]
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, "\n".join(lines), TITLE, _WINDOWS_ERROR_IN_FRONT)
    elif not _show_by_desktop("\n".join(lines)):
        _show_by_sdl("\n".join(textwrap.fill(line, _SDL_COLUMNS) for line in lines))


def _show_by_desktop(text: str) -> bool:
    """Try GNOME's and KDE's dialogs, which look at home there and also work without XWayland."""
    for command in (
        ["zenity", "--error", "--no-markup", "--width=420", f"--title={TITLE}", f"--text={text}"],
        ["kdialog", f"--title={TITLE}", f"--error={text}"],
    ):
        with suppress(OSError):
            # Dismissing it with Esc is 1.
            if subprocess.run(command, capture_output=True, check=False).returncode in (0, 1):
                return True
    return False


def _show_by_sdl(text: str) -> None:
    # By its file: importing any of Kivy's modules that use it would try the window again.
    kivy = find_spec("kivy")
    if kivy is not None and kivy.origin is not None:
        for library in Path(kivy.origin).parents[1].glob("Kivy.libs/libSDL2-*"):
            with suppress(OSError):
                ctypes.CDLL(str(library)).SDL_ShowSimpleMessageBox(
                    _SDL_ERROR, TITLE.encode(), text.encode(errors="replace"), None
                )
