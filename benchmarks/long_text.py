"""What it costs to lay out a message that holds a huge value, and one of ten times that."""

import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.harness.figure import Figure
from benchmarks.harness.window import window_environment

_MOST_MS = 500


def measure() -> Iterator[Figure]:
    """Yield the time and the peak memory for each length."""
    # Kivy has one window for the life of a process.
    command = [sys.executable, "-m", "benchmarks.harness.long_message"]
    report = json.loads(subprocess.check_output(command, env=window_environment()))
    for letters, milliseconds, peak in report:
        yield Figure(
            f"A message of {letters:,} letters",
            f"{milliseconds:.0f} ms, {peak / 1000:.0f} kB",
            f"at most {_MOST_MS} ms",
            milliseconds <= _MOST_MS,
        )
