"""Marks for tests that not every system can run."""

import os
import subprocess
import sys
from functools import cache

import pytest

posix_only = pytest.mark.skipif(
    sys.platform == "win32",
    reason="Windows has no pipes among its files, restricts links, and keeps open files in place",
)
linux_only = pytest.mark.skipif(
    sys.platform != "linux", reason="It takes Linux: menu files, /dev/full, locales, no display"
)


NO_OPENGL = (
    "Left out: the window and the pictures, because OpenGL is missing. "
    "On Debian or Ubuntu, install libgl1, libegl1 and libgl1-mesa-dri."
)


@cache
def draws_off_screen():
    """Whether SDL gets OpenGL with no display. A failed try would spoil this process's Kivy."""
    program = "from ui_kivy.app.launch import open_window; open_window()"
    environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
    tried = subprocess.run(
        [sys.executable, "-c", program],
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )
    # Any other failure is a fault, which the tests are to show.
    return "NoDisplayError" not in tried.stderr
