"""The busy scene of ``frames``, alone and while the same window serves five tables."""

import asyncio
import json
import subprocess
import sys
from collections.abc import Iterator
from statistics import mean, quantiles

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.figure import Figure
from benchmarks.harness.guests import play_side_by_side, shared_matches
from benchmarks.harness.window import report_of, window_environment

_WINDOW = "benchmarks.harness.busy_window"
_TABLES = 5
_SECONDS_BETWEEN_MOVES = 0.5
# As many as end before the window does, which plays for 30 seconds after its countdown.
_MOVES_AT_A_TABLE = 60
_MISSED_MS = 1.5 * 1000 / 60
# Allows for noise: the window also misses a few frames alone, and not always as many.
_NOISE_FRAMES = 5


def measure() -> Iterator[Figure]:
    """Yield the frame rate and the missed frames, each beside those of the window alone."""
    alone = report_of(_WINDOW)["frames"]
    serving = _frames_while_serving()
    yield Figure(
        "Frames a second while serving",
        f"{1000 / mean(serving):.1f}",
        peer=f"alone {1000 / mean(alone):.1f}",
    )
    yield Figure(
        "Frame interval, 99th percentile",
        f"{quantiles(serving, n=100)[-1]:.1f} ms",
        peer=f"alone {quantiles(alone, n=100)[-1]:.1f} ms",
    )
    missed, missed_alone = (sum(ms > _MISSED_MS for ms in frames) for frames in (serving, alone))
    yield Figure(
        "Missed frames while serving",
        f"{missed} of {len(serving)}",
        f"at most {_NOISE_FRAMES} more",
        missed <= missed_alone + _NOISE_FRAMES,
        peer=f"alone {missed_alone}",
    )


def _frames_while_serving() -> list[float]:
    with folder_on_disk() as folder:
        matches = shared_matches(folder, _TABLES)
        with subprocess.Popen(
            [sys.executable, "-m", _WINDOW, str(folder)],
            stdout=subprocess.PIPE,
            text=True,
            env=window_environment(),
        ) as window:
            assert window.stdout is not None
            port = int(window.stdout.readline().rpartition(":")[2])
            asyncio.run(play_side_by_side(port, matches, _MOVES_AT_A_TABLE, _SECONDS_BETWEEN_MOVES))
            frames: list[float] = json.loads(window.stdout.read())["frames"]
    return frames
