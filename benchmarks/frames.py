"""A busy Centipede scene in the real window, at 1280 x 800 and with the real clock."""

from collections.abc import Iterator
from statistics import mean, quantiles

from benchmarks.harness.figure import Figure
from benchmarks.harness.window import report_of

_OWN_WORK_MS = 4
# The frame limiter itself lands a little under 60.
_FULL_RATE = 59


def measure() -> Iterator[Figure]:
    """Yield the frame rate, and the time of our own work in a frame."""
    report = report_of("benchmarks.harness.busy_window")
    rate = 1000 / mean(report["frames"])
    own = quantiles(report["own"], n=100)
    yield Figure("Renderer", report["renderer"][:24])
    yield Figure("Sprites in a frame, mean", f"{mean(report['sprites']):.0f}")
    yield Figure("Frames a second", f"{rate:.1f}", "60", rate >= _FULL_RATE)
    yield Figure(
        "Frame interval, 99th percentile", f"{quantiles(report['frames'], n=100)[-1]:.1f} ms"
    )
    yield Figure("Own work in a frame, median", f"{own[49]:.2f} ms")
    yield Figure(
        "Own work in a frame, 99th percentile",
        f"{own[-1]:.2f} ms",
        f"at most {_OWN_WORK_MS} ms",
        own[-1] <= _OWN_WORK_MS,
    )
