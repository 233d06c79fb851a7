"""From starting the process to the home screen's first frame, beside an empty Kivy app."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness.family import new_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.window import window_environment
from eventstore.store import EventStore
from ui_kivy.app.launch import NO_STYLE

_REACH = 2
_ROUNDS = 11

# Each prints the time of its first frame; ours also that of the first with the store open.
_EMPTY_APP = """
import logging, os, time
logging.getLogger("kivy").addHandler(logging.NullHandler())
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
os.environ.update(KIVY_WINDOW="sdl2", KIVY_TEXT="sdl2", KIVY_IMAGE="sdl2")
from kivy.config import Config
for key, value in {"width": 1280, "height": 800, "multisamples": 0}.items():
    Config.set("graphics", key, value)
# SHORTCUTS
from kivy.app import App
from kivy.core.window import Window
from kivy.uix.widget import Widget
flip = Window.flip
def report():
    flip()
    print(time.time(), flush=True)
    os._exit(0)
Window.flip = report
class EmptyApp(App):
    def load_kv(self, filename=None):
        pass
    def build(self):
        return Widget()
EmptyApp().run()
"""
# The same with our launch's shortcuts: no garbage collector, stock look or search for devices.
_SHORTCUTS = f"""
Config.remove_option("input", "%(name)s")
import kivy, kivy.resources
real, kivy.kivy_data_dir = kivy.kivy_data_dir, {str(NO_STYLE)!r}
import kivy.lang
kivy.kivy_data_dir = real
"""
_BAREST_APP = "import gc; gc.disable()" + _EMPTY_APP.replace("# SHORTCUTS", _SHORTCUTS)
_SPIELKISTE = """
import os, sys, time
from ui_kivy.app import launch
open_window = launch.open_window
def watched(size):
    open_window(size)
    from kivy.app import App
    from kivy.core.window import Window
    flip = Window.flip
    def report():
        flip()
        context = App.get_running_app().context
        assert "resume 2" in [control.name for control in context.stack.front.controls]
        print(time.time(), flush=True)
        if context.store_handle.is_open:
            os._exit(0)
    Window.flip = report
launch.open_window = watched
from spielkiste.cli.main import main
sys.exit(main([]))
"""
_EARLIER_EVENING = """
from ui_kivy.app import launch
open_window = launch.open_window
def soon_closed(size):
    open_window(size)
    from kivy.base import stopTouchApp
    from ui_kivy.app import warm_up
    warm_up.warm_up = stopTouchApp
launch.open_window = soon_closed
from spielkiste.cli.main import main
main([])
print(0)
"""


def measure() -> Iterator[Figure]:
    """Yield the median times of processes started in turns."""
    with TemporaryDirectory() as folder:
        with closing(EventStore(Path(folder))) as store:
            for seed in range(3):
                new_match(store, seed)
        # It leaves the bytecode, the files in the system's cache, and its note of the matches.
        _frames(_EARLIER_EVENING, folder)
        rounds = [
            (
                *_frames(_SPIELKISTE, folder),
                *(_frames(peer, folder)[0] for peer in (_EMPTY_APP, _BAREST_APP)),
            )
            for _ in range(_ROUNDS)
        ]
    first, complete, peers, bare = map(median, zip(*rounds, strict=True))
    yield Figure(
        "Launch to the first frame, with the saved matches",
        f"{1000 * first:.0f} ms ({first / peers:.2f} x)",
        f"at most {_REACH} x",
        first <= _REACH * peers,
        peer=f"empty Kivy app {1000 * peers:.0f} ms",
    )
    yield Figure("Until the store is open", f"{1000 * complete:.0f} ms ({complete / peers:.2f} x)")
    yield Figure(
        "Both beside the barest app",
        f"{first / bare:.2f} x, {complete / bare:.2f} x",
        peer=f"empty Kivy app {1000 * bare:.0f} ms",
    )


def _frames(program: str, folder: str) -> tuple[float, float]:
    """Return the seconds to a program's first frame, and to its last."""
    start = time.time()
    environment = window_environment() | {"SPIELKISTE_DATA_DIR": folder}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    times = subprocess.check_output([sys.executable, "-c", program], env=environment).split()
    return float(times[0]) - start, float(times[-1]) - start
