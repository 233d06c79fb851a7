"""100 tables of four on one ``spielkiste serve``, which make 100 moves a second in all."""

import asyncio
from collections.abc import Iterator
from statistics import quantiles

import psutil

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.figure import Figure
from benchmarks.harness.guests import play_side_by_side, serve_arguments, server, shared_matches
from benchmarks.harness.isolated import MEGABYTE

_TABLES = 100
# SQLite's page cache of 2 MB fills during the first three or so.
_ROUNDS = 5
_MOVES_AT_A_TABLE = 30
_WITHIN_MS = 100
_GROWTH_MB = 1


def measure() -> Iterator[Figure]:
    """Yield the moves' times, and how the memory grows from one round of matches to the next."""
    with folder_on_disk() as folder:
        matches = shared_matches(folder, _ROUNDS * _TABLES)
        with server(*serve_arguments(folder)) as (pid, port):
            times, memory = [], [_megabytes(pid)]
            for first in range(_ROUNDS):
                playing = play_side_by_side(port, matches[first::_ROUNDS], _MOVES_AT_A_TABLE, 1)
                times += asyncio.run(playing)
                memory.append(_megabytes(pid))
    percentiles = [1000 * seconds for seconds in quantiles(times, n=100)]
    yield Figure("100 tables: a move arrives, median", f"{percentiles[49]:.1f} ms")
    yield Figure(
        "100 tables: 99th percentile",
        f"{percentiles[-1]:.1f} ms",
        f"at most {_WITHIN_MS} ms",
        percentiles[-1] <= _WITHIN_MS,
    )
    yield Figure(
        "Memory at the start, and by round", ", ".join(f"{mb:.0f}" for mb in memory) + " MB"
    )
    growth = memory[-1] - memory[-2]
    yield Figure(
        "Memory growth in the last round",
        f"{growth:.2f} MB",
        f"at most {_GROWTH_MB} MB",
        growth <= _GROWTH_MB,
    )


def _megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / MEGABYTE)
