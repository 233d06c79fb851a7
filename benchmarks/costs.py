"""Time and peak memory for large and bad input, at one size and at ten times that."""

import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import spielkiste
from benchmarks.harness import large_inputs
from benchmarks.harness.figure import Figure
from benchmarks.harness.isolated import Cost, Work, cost_of
from benchmarks.harness.window import window_environment
from eventstore.store import EventStore

# Ten times, and half as much again for noise. Smaller costs than these floors are all noise.
_LINEAR = 15
_FLOOR = Cost(seconds=0.005, megabytes=1, refusal="")
_MOST_MEGABYTES = 1000


class Case(NamedTuple):
    """A kind of input, and what is done with it.

    Attributes:
        name: What it is, with a place for the size.
        size: The smaller of its two sizes.
        make: Writes the input.
        prepare: Returns the work.
        refusal: What the refusal has to say, if there is to be one.
        cap: The megabytes within which it has to be refused.
    """

    name: str
    size: int
    make: Callable[[Path, int], None]
    prepare: Callable[[Path], Work]
    refusal: str = ""
    cap: int | None = None


def measure() -> Iterator[Figure]:
    """Yield each case's cost at the larger size, against that at the smaller."""
    if sys.platform != "linux":
        yield Figure("Costs", "measured only on Linux")
        return
    for case in _CASES:
        small, large = (_cost(case, size) for size in (case.size, 10 * case.size))
        yield Figure(
            case.name.format(10 * case.size),
            _described(large),
            "linear, 1 GB",
            large.seconds <= _LINEAR * max(small.seconds, _FLOOR.seconds)
            and large.megabytes <= _LINEAR * max(small.megabytes, _FLOOR.megabytes)
            and large.megabytes <= _MOST_MEGABYTES,
            peer=f"1/10: {_described(small)}",
        )


def _cost(case: Case, size: int) -> Cost:
    with TemporaryDirectory() as folder:
        case.make(source := Path(folder, "input"), size)
        cost = cost_of(case.prepare, source, case.cap)
    assert case.refusal in cost.refusal if case.refusal else not cost.refusal, cost
    return cost


def _described(cost: Cost) -> str:
    return f"{1000 * cost.seconds:,.1f} ms, {cost.megabytes:.0f} MB"


def _importing(file: Path) -> Work:
    return partial(EventStore(file.with_name("box")).import_match, file)


def _importing_and_fitting_the_refusal(file: Path) -> Work:
    from ui_kivy.app.launch import open_window

    os.environ.update(window_environment())
    open_window()
    from ui_kivy.toolkit import theme
    from ui_kivy.toolkit.drawing.text import wrap

    take_in = _importing(file)

    def work() -> None:
        try:
            take_in()
        except spielkiste.Refused as refusal:
            wrap(str(refusal), 600, theme.BODY)
            raise

    return work


def _loading(folder: Path) -> Work:
    box = EventStore(folder)
    return partial(box.load, box.matches()[0].id)


def _first_word(file: Path) -> Work:
    return partial(spielkiste.open_box(memory=True).new, "hangman", words=file)


def _second_word(file: Path) -> Work:
    (draw := _first_word(file))()
    return draw


_CASES = (
    Case("{:,} bad lines", 7_000_000, large_inputs.bad_lines, _importing, "Line 2:", cap=20),
    Case("Import {:,} events, 254 MB", 50_000, large_inputs.valid_match, _importing),
    Case("Import {:,} rolls", 50_000, large_inputs.many_events, _importing),
    Case(
        "A game of {:,} letters",
        20_000,
        large_inputs.long_game_name,
        _importing_and_fitting_the_refusal,
        "Line 1:",
        cap=20,
    ),
    Case("Load {:,} seat changes and undos", 2_000, large_inputs.seat_changes_then_undos, _loading),
    Case(
        "{:,} unplayable words", 1_000_000, large_inputs.unplayable_words, _first_word, "word", 200
    ),
    Case("First of {:,} words", 400_000, large_inputs.valid_words, _first_word),
    Case("Second of {:,} words", 400_000, large_inputs.valid_words, _second_word),
)
