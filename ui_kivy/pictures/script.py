"""Which positions a moving picture shows, and for how long. No drawing here."""

from bisect import bisect_left, bisect_right
from math import ceil
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from core.engine.match import StoredMatch

FRAME_SECONDS = 0.05
MOST_STEPS = 300
"""A longer stretch leaves positions out, so that no picture takes long to make or to watch."""

_MOST_ANIMATED_STEPS = 40
_FAST_MOTION_SECONDS = 30


class Script(NamedTuple):
    """The course of a moving picture.

    Attributes:
        positions: Those that are shown, the first and the last included.
        seconds_per_step: How long the way from one to the next may take.
        animated: Whether that way is shown too, and not only where it leads.
        result_at: The position whose result closes the picture.
    """

    positions: list[int]
    seconds_per_step: float
    animated: bool
    result_at: int


def write_script(
    match: "StoredMatch[Any]",
    start: int | None,
    end: int | None,
    steps_per_second: float,
    closing_steps: int,
) -> Script:
    """Plan a stretch at the pace of a replay, or in fast motion if it is long.

    Args:
        match: What is shown.
        start: The first position; by default ``closing_steps`` before the last.
        end: The last position; by default the match's, and without a start the deciding one.
        steps_per_second: The pace of the game's replay.
        closing_steps: How many steps make the game's decisive end.
    """
    result_at = match.length if end is None else end
    last = _deciding_position(match) if start is None and end is None else result_at
    rests = match.replay_positions()
    before_last = bisect_left(rests, last)
    first = rests[max(0, before_last - closing_steps)] if start is None else start
    between = rests[bisect_right(rests, first) : before_last]
    steps = len(between) + 1
    stride = max(round(FRAME_SECONDS * steps_per_second), ceil(steps / MOST_STEPS))
    positions = list(dict.fromkeys([first, *between[stride - 1 :: stride], last]))
    natural = stride / steps_per_second
    if natural > FRAME_SECONDS and steps <= _MOST_ANIMATED_STEPS:
        return Script(positions, natural, True, result_at)
    # What runs in real time has to stay fluid, however fast it goes.
    slowest = max(FRAME_SECONDS, 1 / steps_per_second)
    return Script(positions, min(slowest, _FAST_MOTION_SECONDS / len(positions)), False, result_at)


def _deciding_position(match: "StoredMatch[Any]") -> int:
    """Return where the match was won or lost, or its last position while it is open."""
    is_decided = match.game.scoring.is_decided
    return bisect_left(range(match.length), True, key=lambda at: is_decided(match.state_at(at)))
