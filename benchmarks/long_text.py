"""What it costs to lay out a message that holds a huge value, and one of ten times that."""

from collections.abc import Iterator

from benchmarks.harness.figure import Figure
from benchmarks.harness.window import report_of

_MOST_MS = 500


def measure() -> Iterator[Figure]:
    """Yield the time and the peak memory for each length."""
    report = report_of("benchmarks.harness.long_message")
    for letters, milliseconds, peak in report:
        yield Figure(
            f"A message of {letters:,} letters",
            f"{milliseconds:.0f} ms, {peak / 1000:.0f} kB",
            f"at most {_MOST_MS} ms",
            milliseconds <= _MOST_MS,
        )
