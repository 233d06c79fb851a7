"""Tells a Linux without OpenGL from one without a display, which Kivy reports alike."""

import ctypes
import sys

from core.support.language import _


def _can_load(library: str) -> bool:
    """Whether the system has a shared library, with all that it needs."""
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def why_no_window() -> str:
    """Return the likely cause of a window that did not open, and its remedy."""
    if sys.platform == "linux" and not _can_load("libGL.so.1"):
        return _("The window cannot be opened: OpenGL is not installed.") + " " + remedy()
    if sys.platform == "win32":
        return _(
            "The window cannot be opened: there is no display with OpenGL 2. "
            "Installing the driver of the graphics card usually helps."
        )
    return _(
        "The window cannot be opened: there is no display, or it has no OpenGL 2. "
        "On Wayland it needs XWayland."
    )


def remedy() -> str:
    """Return the packages that bring OpenGL to a Linux."""
    return _(
        "On Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri; "
        "on Fedora, mesa-libGL, mesa-libEGL and mesa-dri-drivers."
    )
