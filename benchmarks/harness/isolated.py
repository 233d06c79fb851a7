"""Measuring one piece of work in a process of its own, so that its peak memory is its own too."""

import re
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from time import process_time
from typing import NamedTuple, TypeVar

from core.support.errors import Refused

MEGABYTE = 1_000_000

Work = Callable[[], object]
_Result = TypeVar("_Result")


class Cost(NamedTuple):
    """What some work took.

    Attributes:
        seconds: Its processor time.
        megabytes: How far the resident set rose above where it was before.
        refusal: Why it was refused, or empty.
    """

    seconds: float
    megabytes: float
    refusal: str


def cost_of(prepare: Callable[[Path], Work], source: Path, cap: int | None) -> Cost:
    """Prepare some work on a file or folder, and measure it. This needs Linux.

    Args:
        prepare: Does what should not be counted, and returns the work.
        source: What to give it.
        cap: How many megabytes of address space the work may add before it gets a MemoryError.
    """
    return in_new_process(partial(_measure, prepare, source, cap))


def in_new_process(work: Callable[[], _Result]) -> _Result:
    """Return the result of work that a process of its own has done."""
    with ProcessPoolExecutor(1, get_context("spawn")) as elsewhere:
        return elsewhere.submit(work).result()


def _measure(prepare: Callable[[Path], Work], source: Path, cap: int | None) -> Cost:
    import resource

    work = prepare(source)
    if cap is not None:
        most = _status("VmSize") + cap * MEGABYTE
        resource.setrlimit(resource.RLIMIT_AS, (most, most))
    # This makes the kernel forget the peak so far.
    Path("/proc/self/clear_refs").write_text("5")
    resident, start, refusal = _status("VmRSS"), process_time(), ""
    try:
        work()
    except Refused as refused:
        refusal = str(refused)
    return Cost(process_time() - start, (_status("VmHWM") - resident) / MEGABYTE, refusal)


def _status(field: str) -> int:
    (kilobytes,) = re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())
    return 1024 * int(kilobytes)
