"""What each seat did and suffered in a match, in figures."""

from collections.abc import Sequence
from typing import NamedTuple

from core.madn.moments.steps import Step
from core.madn.moves import SIX


class SeatFigures(NamedTuple):
    """A seat's sixes after the opening, its captures of rivals, and their captures of it."""

    sixes: int
    captures: int
    captured: int


def figures_of(steps: Sequence[Step], seat: int) -> SeatFigures:
    """Count a seat's figures."""
    own = [step for step in steps if step.seat == seat]
    return SeatFigures(
        sixes=sum(step.after.die == SIX for step in own),
        captures=sum(step.captured_rival is not None for step in own),
        captured=sum(step.captured_rival == seat for step in steps),
    )
