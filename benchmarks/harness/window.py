"""Runs a benchmark's window as a program of its own: Kivy has one for the life of a process."""

import json
import os
import subprocess
import sys
from typing import Any


def window_environment() -> dict[str, str]:
    """Return the environment for a program with a window; without a display it draws off screen."""
    headless = sys.platform == "linux" and "DISPLAY" not in os.environ
    return os.environ | ({"SDL_VIDEODRIVER": "offscreen"} if headless else {})


def report_of(module: str) -> Any:  # noqa: ANN401 - JSON
    """Run a module that opens a window, and return the JSON that it prints."""
    command = [sys.executable, "-m", module]
    return json.loads(subprocess.check_output(command, env=window_environment()))
