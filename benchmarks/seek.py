"""Seeking in an hour of Centipede that has just been loaded."""

import gc
import random
from collections.abc import Iterator
from contextlib import closing
from statistics import median
from time import perf_counter

from benchmarks.harness.figure import Figure
from benchmarks.harness.hour import MINUTE, recorded_hour
from core.engine.match import StoredMatch
from eventstore.store import EventStore

_FRAME_MS = 1000 / 60
_LOADS = 5
_SEEKS_PER_LOAD = 40
# For noise, and because a tick has more to do on the late levels.
_TOLERANCE = 1.25


def measure() -> Iterator[Figure]:
    """Yield the time to load, and the times to reach random ticks."""
    hour, picker = recorded_hour(), random.Random(1)
    parts = {
        "start": range(10 * MINUTE),
        "middle": range(10 * MINUTE, 50 * MINUTE),
        "end": range(50 * MINUTE, 60 * MINUTE),
    }
    loads: list[float] = []
    seeks: dict[str, list[float]] = {part: [] for part in parts}
    for _load in range(_LOADS):
        gc.collect()
        with closing(EventStore(hour.folder)) as box:
            start = perf_counter()
            run = box.load(hour.match_id)
            loads.append(1000 * (perf_counter() - start))
            # In turns, so that no seek profits from the one before it.
            for _seek in range(_SEEKS_PER_LOAD):
                for part, ticks in parts.items():
                    seeks[part].append(_seek_ms(run, picker.choice(ticks)))

    first, last = median(seeks["start"]), median(seeks["end"])
    worst = max(map(max, seeks.values()))
    yield Figure("Load an hour, median", f"{median(loads):.0f} ms")
    yield Figure("Seek, first ten minutes, median", f"{first:.2f} ms")
    yield Figure(
        "Seek, last ten minutes, median",
        f"{last:.2f} ms ({last / first:.2f} x)",
        f"at most {_TOLERANCE} x",
        last <= _TOLERANCE * first,
    )
    yield Figure(
        "Seek anywhere, worst", f"{worst:.1f} ms", "one frame, 16.7 ms", worst <= _FRAME_MS
    )


def _seek_ms(run: StoredMatch[object], tick: int) -> float:
    start = perf_counter()
    run.state_at(tick)
    return 1000 * (perf_counter() - start)
