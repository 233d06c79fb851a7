"""Timing two things so that a busy machine slows both alike."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def in_turns(
    rounds: int, *contenders: Callable[[], object], clock: Callable[[], float] = perf_counter
) -> list[float]:
    """Call each in turn, this many times, and return each one's median seconds."""
    times: list[list[float]] = [[] for _ in contenders]
    for _round in range(rounds):
        for contender, taken in zip(contenders, times, strict=True):
            start = clock()
            contender()
            taken.append(clock() - start)
    return [median(taken) for taken in times]
