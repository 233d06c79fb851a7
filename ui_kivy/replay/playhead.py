"""Where a replay stands and how fast it runs. No drawing here."""

from bisect import bisect_left, bisect_right
from time import perf_counter
from typing import Any

from core.engine.match import StoredMatch
from core.engine.wording import Line, PresentName
from core.support.errors import Damaged
from core.support.language import _

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)


class Playhead:
    """A cursor over a match's steps: its moves, or its ticks.

    Attributes:
        positions: The match's position after each step.
        lines: The move list as far as it has been read, beginning with the start.
        line_steps: The step of each of those lines.
        marks: The steps that the scrubber marks.
        reading: Whether the move list is still incomplete.
        step: The step shown.
        speed: One of ``SPEEDS``.
        playing: Whether it moves on by itself.
    """

    def __init__(
        self, match: StoredMatch[Any], steps_per_second: float, present_name: PresentName = str
    ) -> None:
        self.positions = match.replay_positions()
        self.lines = [Line(_("Start"))]
        self.line_steps = [0]
        self.marks: list[int] = []
        self.reading = True
        self.step = 0
        self.speed: float = 1
        self.playing = False
        self._move_list = match.move_list(present_name)
        self._last_line = Line(_("Match ended") if match.over else _("The match stands here"))
        self._read_until = 0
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
    def line_index(self) -> int:
        """The move list's latest line at the step shown."""
        return bisect_right(self.line_steps, self.step) - 1

    @property
    def seconds_per_step(self) -> float:
        """How long a step takes at the present speed."""
        return 1 / (self._steps_per_second * self.speed)

    def read_on(self, seconds: float) -> None:
        """Read more of the move list, taking the first break that the match offers after this long.

        Raises:
            Damaged: The match does not replay beyond some point, which is now its last step.
        """
        deadline = perf_counter() + seconds
        try:
            for position, line in self._move_list:
                self._read_until = position
                if line is not None:
                    self._add_line(line)
                elif perf_counter() > deadline:
                    return
        except Damaged:
            self.reading = False
            # The position reached is also where the damaged stretch begins, and may hold its input.
            intact = max(1, bisect_left(self.positions, self._read_until))
            self.positions = self.positions[:intact]
            self.seek(self.step)
            raise
        self.reading = False
        if self.line_steps[-1] < self.last:
            self._read_until = self.positions[-1]
            self._add_line(self._last_line)

    def step_at(self, position: int) -> int:
        """Return the last step at or before a position."""
        return bisect_right(self.positions, position) - 1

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

    def _add_line(self, line: Line) -> None:
        step = bisect_left(self.positions, self._read_until)
        self.lines.append(line)
        self.line_steps.append(step)
        if line.marked:
            self.marks.append(step)
