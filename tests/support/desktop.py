"""An X server of its own, on which real programs get real clicks and keys."""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from PIL import ImageGrab

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


def clean_environment(**variables):
    """Return the environment without anything that leads to another display or to the checkout."""
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if name not in hidden}
    return inherited | {"SDL_AUDIODRIVER": "dummy"} | variables


def window_command(folder, *arguments):
    """Return the command that runs the real program on a data folder."""
    return sys.executable, "-m", "spielkiste", "--data-dir", folder, *arguments


class Desktop(ExitStack):
    """Runs Xvfb, and on leaving ends it and every program that was started on it.

    Args:
        screen: Its width and height.
        options: Further options of Xvfb.
        variables: What every program gets in its environment.
    """

    # In seconds. Only ever reached by a test that fails.
    patience = 90

    def __init__(self, screen=(1280, 800), options=(), variables=None):
        super().__init__()
        self._options = ["-screen", "0", "{}x{}x24".format(*screen), "-noreset", *options]
        self._variables = variables or {}

    def __enter__(self):
        reader, writer = os.pipe()
        server = ["Xvfb", "-displayfd", str(writer), *self._options]
        self._spawn(server, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        assert number, "Xvfb did not start"
        self._environment = clean_environment(DISPLAY=f":{number}", **self._variables)
        return self

    def start(self, *command, **variables):
        """Start a program, and return it once its window is there and has the keyboard."""
        self._program = self._spawn(command, env=self._environment | variables)
        self.wait_until(self._take_window)
        return self._program

    def click(self, point):
        """Click a pixel of the window, counted from its top left corner."""
        self._xdotool("mousemove", "--window", self._window, *map(round, point), "click", 1)

    def hover(self, point):
        """Move the pointer to a pixel of the window."""
        self._xdotool("mousemove", "--window", self._window, *map(round, point))

    def hold(self, key):
        """Press a key, and keep it down."""
        self._xdotool("keydown", key)

    def let_go(self, key):
        """Release a key."""
        self._xdotool("keyup", key)

    def key(self, chord):
        """Press and release a key."""
        self._xdotool("key", chord)

    def run(self, *command):
        """Run a tool such as setxkbmap on this display, and return what it prints."""
        options = {"env": self._environment, "errors": "replace", "timeout": self.patience}
        return subprocess.check_output(command, text=True, **options)

    def offer(self, path):
        """Put a file's content on the clipboard, as another program would."""
        xclip = ["xclip", "-quiet", "-selection", "clipboard", path]
        self._spawn(xclip, env=self._environment, stderr=subprocess.DEVNULL)

    def resize(self, width, height):
        """Resize the window, as a window manager would."""
        self._xdotool("windowsize", self._window, width, height)

    def capture(self, whole_screen=False):
        """Return a picture of the window."""
        screen = ImageGrab.grab(xdisplay=self._environment["DISPLAY"])
        if whole_screen:
            return screen
        facts = self.run("xwininfo", "-id", self._window)
        left, top = map(int, re.findall(r"Absolute upper-left .:\s+(-?\d+)", facts))
        width, height = self.window_size()
        return screen.crop((left, top, left + width, top + height))

    def window_size(self):
        """Return the window's width and height."""
        lines = self._xdotool("getwindowgeometry", "--shell", self._window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def wait_until(self, condition):
        """Wait for something that the program does by itself."""
        self.repeat(lambda: None, until=condition)

    def has_open(self, path):
        """Whether the program has this file open."""
        links = Path(f"/proc/{self._program.pid}/fd").iterdir()
        try:
            return any(link.readlink() == path.resolve() for link in links)
        except FileNotFoundError:
            return False

    def repeat(self, action, until):
        """Do something again and again until it has its effect, however slow the machine is."""
        deadline = time.monotonic() + self.patience
        while not until():
            assert self._program.poll() is None, "the program has ended"
            assert time.monotonic() < deadline, "nothing happened"
            action()
            time.sleep(0.15)

    def _take_window(self):
        # SDL may replace its first window while it sets up OpenGL.
        search = ("search", "--onlyvisible", "--pid", self._program.pid)
        try:
            self._window = self._xdotool(*search).split()[0]
            self._xdotool("windowfocus", self._window)
            return self._xdotool("getwindowname", self._window).strip() == "Spielkiste"
        except subprocess.CalledProcessError:
            return False

    def _spawn(self, command, **options):
        process = self.enter_context(subprocess.Popen(command, **options))
        self.callback(process.terminate)
        return process

    def _xdotool(self, *arguments):
        return self.run("xdotool", *map(str, arguments))
