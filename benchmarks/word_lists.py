"""What parsing a word list costs, at a dictionary's size and at ten times that."""

import time
import tracemalloc
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, product
from string import ascii_lowercase

from benchmarks.harness.figure import Figure
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused

_MOST_TIMES_THE_FILE = 7


def measure() -> Iterator[Figure]:
    """Yield the time and the peak memory, for playable words and for a list that is refused."""
    for count in (50_000, 500_000):
        endings = islice(product(ascii_lowercase, repeat=5), count)
        words = "".join(f"Haus{''.join(ending)}\n" for ending in endings)
        yield _cost(f"Parse {count:,} words", words.encode())
    for count in (100_000, 1_000_000):
        yield _cost(f"Refuse {count:,} lines", b"1\n" * count)


def _cost(name: str, data: bytes) -> Figure:
    started = time.process_time()
    _parse(data)
    seconds = time.process_time() - started
    # Once more, because tracing slows it down severalfold.
    tracemalloc.start()
    _parse(data)
    times = tracemalloc.get_traced_memory()[1] / len(data)
    tracemalloc.stop()
    return Figure(
        name,
        f"{seconds:.2f} s, {times:.1f} x the file",
        f"at most {_MOST_TIMES_THE_FILE} x",
        times <= _MOST_TIMES_THE_FILE,
    )


def _parse(data: bytes) -> None:
    with suppress(Refused):
        parse_word_list(data)
