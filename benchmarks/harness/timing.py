"""Timing two things so that a busy machine slows both alike."""

from collections.abc import Callable
from statistics import median
from time import perf_counter


def in_turns(rounds: int, *contenders: Callable[[], object]) -> list[float]:
    """Call each in turn, this many times, and return each one's median seconds."""
    times: list[list[float]] = [[] for _ in contenders]
    for _round in range(rounds):
        for contender, taken in zip(contenders, times, strict=True):
            start = perf_counter()
            contender()
            taken.append(perf_counter() - start)
    return [median(taken) for taken in times]
