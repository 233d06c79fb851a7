"""Where the squares of the two boards lie, measured in squares from the middle, y downwards."""

from math import copysign, cos, pi, sin, tau
from typing import NamedTuple

from core.madn.board import CROSS, STAR, YARD, Board, Colour

Point = tuple[float, float]

PLATE_SIZE = (3.0, 0.72)
"""The room for a name at a yard."""


class _Arm(NamedTuple):
    """The first colour's part of a board. The others are it, turned."""

    track: tuple[Point, ...]
    goal: tuple[Point, ...]
    yard: Point
    yard_radius: float
    reach: float
    plate_offset: float


def _turned(point: Point, angle: float) -> Point:
    x, y = point
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


_ARMS = {
    CROSS: _Arm(
        track=(*((x, -1) for x in range(-5, 0)), *((-1, -y) for y in range(2, 6)), (0, -5)),
        goal=tuple((x, 0) for x in range(-4, 0)),
        yard=(-4.1, -4.1),
        yard_radius=1.32,
        reach=6.0,
        plate_offset=-1.88,
    ),
    STAR: _Arm(
        track=(
            *((1.15, -distance) for distance in (5, 4, 3, 2)),
            *(
                _turned(point, tau / 6)
                for point in ((-1.15, -3), (-1.15, -4), (-1.15, -5), (0, -5))
            ),
        ),
        goal=tuple((0, -distance) for distance in (4.05, 3.1, 2.15, 1.2)),
        yard=_turned((0, -5.62), tau / 12),
        yard_radius=1.08,
        reach=7.45,
        plate_offset=1.48,
    ),
}
_YARD_SLOTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))


class Plan(NamedTuple):
    """The plan of a board.

    Attributes:
        board: Which board.
        upright: Turns it by a quarter, which puts the star's outer yards at the top and bottom.
    """

    board: Board
    upright: bool = False

    @property
    def reach(self) -> float:
        """The distance from the middle to an edge."""
        return _ARMS[self.board].reach

    @property
    def yard_radius(self) -> float:
        """The radius of a yard."""
        return _ARMS[self.board].yard_radius

    def yard(self, colour: Colour) -> Point:
        """Return the middle of a colour's yard."""
        return self._placed(_ARMS[self.board].yard, self.board.colours.index(colour))

    def plate(self, colour: Colour) -> tuple[Point, int]:
        """Return the middle of a colour's name plate, and the angle that makes it face outwards."""
        x, y = self.yard(colour)
        furthest = self.reach - PLATE_SIZE[1] * 0.62
        offset = _ARMS[self.board].plate_offset
        # The cross's yards lie on the diagonals, and count as above or below.
        if abs(x) > abs(y) + 0.1:
            return (copysign(min(abs(x) + offset, furthest), x), y), -90 if x > 0 else 90
        return (x, copysign(min(abs(y) + offset, furthest), y)), 0 if y > 0 else 180

    def point(self, colour: Colour, position: int, slot: int = 0) -> Point:
        """Return the middle of a colour's position; ``slot`` picks a square in the yard."""
        arm, own = _ARMS[self.board], self.board.colours.index(colour)
        if position == YARD:
            (x, y), (across, down) = self.yard(colour), _YARD_SLOTS[slot]
            return x + across * arm.yard_radius * 0.385, y + down * arm.yard_radius * 0.42
        if position >= self.board.track:
            return self._placed(arm.goal[position - self.board.track], own)
        arms_on, step = divmod(position, len(arm.track))
        return self._placed(arm.track[step], own + arms_on)

    def _placed(self, point: Point, arm: int) -> Point:
        return _turned(point, arm * tau / len(self.board.colours) + (pi / 2 if self.upright else 0))
