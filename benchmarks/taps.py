"""From a tap to the frame that answers it, for the controls of every screen and dialog."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.harness.figure import Figure

_MOST_MS = 50
_SLOWEST_NAMED = 3


def measure() -> Iterator[Figure]:
    """Yield the times to the first answer and to the result, and name the slowest taps.

    The press counts as answered only if its frame changes the pixel under the finger.
    """
    with TemporaryDirectory() as home:
        # Kivy has one window for the life of a process. Some taps save files in the home folder.
        # The graphics driver keeps its compiled shaders, as it does after a user's first start.
        environment = {"XDG_CACHE_HOME": str(Path.home() / ".cache"), **os.environ, "HOME": home}
        command = [sys.executable, "-m", "benchmarks.harness.tapping"]
        report = subprocess.check_output(command, env=environment)
    taps = [json.loads(line) for line in report.splitlines()]
    late = sum(max(tap["press"], tap["release"]) > _MOST_MS for tap in taps)
    yield Figure(f"Taps, and those over {_MOST_MS} ms", f"{len(taps)}, {late}")
    for name, part, is_target in (
        ("To the first frame that answers", "answer", True),
        ("Release to the result", "release", False),
        ("Processor time of the slower one", "own", False),
        ("Slowest frame's work afterwards", "afterwards", False),
    ):
        times = [tap[part] for tap in taps]
        high = quantiles(times, n=100)[-1]
        measured = f"{median(times):.0f} ms, 99 %: {high:.0f} ms"
        target = (f"99 % within {_MOST_MS} ms", high <= _MOST_MS) if is_target else ("", None)
        yield Figure(name, measured, *target)
    for tap in sorted(taps, key=lambda tap: -tap["release"])[:_SLOWEST_NAMED]:
        yield Figure(f"{tap['scene']}: {tap['control']}", f"{tap['release']:.0f} ms")
