"""Turns frames of any length into whole ticks, so that the game runs alike on every screen."""

from core.centipede.field import TICKS_PER_SECOND

_MOST_TICKS_PER_FRAME = 5
_STALL_SECONDS = 0.25
# Frames at 60 Hz jitter; within this much of a tick they still get exactly one, which looks smooth.
_JITTER = 0.75


class Pacer:
    """Counts the ticks for each frame, and carries the remainder over to the next."""

    def __init__(self) -> None:
        self._due = 0.0

    def ticks(self, seconds: float) -> int:
        """Return how many ticks a frame plays. Time lost in a stall is dropped, not made up."""
        frame = (
            1
            if seconds > _STALL_SECONDS
            else min(seconds * TICKS_PER_SECOND, _MOST_TICKS_PER_FRAME)
        )
        self._due += frame
        steady = abs(frame - 1) < 0.5 and abs(self._due - 1) < _JITTER
        ticks = 1 if steady else max(0, round(self._due))
        self._due -= ticks
        return ticks
