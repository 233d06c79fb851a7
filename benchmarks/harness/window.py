"""What a benchmark's window needs in order to open."""

import os
import sys


def window_environment() -> dict[str, str]:
    """Return the environment for a program with a window; without a display it draws off screen."""
    headless = sys.platform == "linux" and "DISPLAY" not in os.environ
    return os.environ | ({"SDL_VIDEODRIVER": "offscreen"} if headless else {})
