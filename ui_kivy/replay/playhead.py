"""Where a replay stands and how fast it runs. No drawing here."""

from bisect import bisect_left, bisect_right
from typing import Any

from core.language import _
from core.match import Match
from core.rules import Line

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Playhead:
    """A cursor over a match's steps; a step is what the move list gives one line.

    Attributes:
        lines: The move list, beginning with the start.
        positions: The match's position after each step.
        marks: The steps that the scrubber marks.
        step: The step shown.
        speed: One of ``SPEEDS``.
        playing: Whether time moves it.
    """

    def __init__(self, match: Match[Any], steps_per_second: float) -> None:
        story = [(0, Line(_("Start"))), *match.timeline.lines()]
        if story[-1][0] < match.length:
            last = _("Match ended") if match.over else _("The match stands here")
            story.append((match.length, Line(last)))
        self.positions = [position for position, _line in story]
        self.lines = [line for _position, line in story]
        self.marks = [step for step, line in enumerate(self.lines) if line.marked]
        self.step = 0
        self.speed: float = 1
        self.playing = False
        self._steps_per_second = steps_per_second
        self._due = 0.0

    @property
    def last(self) -> int:
        """The last step."""
        return len(self.positions) - 1

    @property
    def position(self) -> int:
        """The match's position at the step shown."""
        return self.positions[self.step]

    @property
    def seconds_per_step(self) -> float:
        """How long a step takes at the present speed."""
        return 1 / (self._steps_per_second * self.speed)

    def seek(self, step: int) -> None:
        """Stop playing and go to a step, or as near as the match allows."""
        self.playing = False
        self.step = max(0, min(step, self.last))

    def mark_towards(self, direction: int) -> int:
        """Return the nearest mark in a direction, or that end of the match."""
        stops = [0, *self.marks, self.last]
        if direction > 0:
            return stops[min(bisect_right(stops, self.step), len(stops) - 1)]
        return stops[max(bisect_left(stops, self.step) - 1, 0)]

    def toggle(self) -> None:
        """Play or pause. At the end, playing starts again from the beginning."""
        self.playing = not self.playing and self.last > 0
        self._due = 0.8
        if self.playing and self.step == self.last:
            self.step, self._due = 0, 0

    def change_speed(self, notches: int) -> None:
        """Go to a faster or a slower speed."""
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + notches, len(SPEEDS) - 1))]

    def pass_time(self, seconds: float) -> None:
        """Move on by as many steps as are due, if playing."""
        if self.playing:
            steps, self._due = divmod(self._due + seconds / self.seconds_per_step, 1)
            self.step = min(self.step + int(steps), self.last)
            self.playing = self.step < self.last
