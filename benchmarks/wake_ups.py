"""How often a window wakes while it waits for its user, on an X server of its own."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.harness.figure import Figure
from eventstore.store import EventStore
from tests.support.desktop import Desktop

_MOST_A_SECOND = 20
_SECONDS_TO_SETTLE = 6
_SECONDS_WATCHED = 5


def measure() -> Iterator[Figure]:
    """Yield the wake-ups a second on each kind of waiting screen."""
    with TemporaryDirectory() as folder:
        with closing(EventStore(Path(folder))) as store:
            madn = store.new("madn", {"players": ["yellow:human:Oma", "red:human:Papa"]}).id
            hangman, run = store.new("hangman", {}).id, store.new("centipede", {}).id
        screens = {
            "the home screen": (),
            "MÄDN, before a roll": ("resume", madn),
            "Hangman": ("resume", hangman),
            "Centipede, paused": ("resume", run),
            "a replay, paused": ("replay", madn),
        }
        for name, arguments in screens.items():
            rate = _wake_ups_a_second("--data-dir", folder, *arguments)
            target = f"at most {_MOST_A_SECOND}"
            yield Figure(
                f"Wake-ups: {name}", f"{rate:.1f} a second", target, rate <= _MOST_A_SECOND
            )


def _wake_ups_a_second(*arguments: str) -> float:
    with Desktop() as desktop:
        # On Linux these are the figures of the main thread, which runs the window's loop.
        program = psutil.Process(desktop.start(sys.executable, "-m", "spielkiste", *arguments).pid)
        time.sleep(_SECONDS_TO_SETTLE)
        before = program.num_ctx_switches().voluntary
        time.sleep(_SECONDS_WATCHED)
        return float(program.num_ctx_switches().voluntary - before) / _SECONDS_WATCHED
