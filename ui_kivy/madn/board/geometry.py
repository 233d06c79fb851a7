"""Where the squares of the two boards lie on screen."""

from typing import NamedTuple

from core.madn.board import Board, Colour
from core.madn.geometry import PLATE_SIZE, Plan
from ui_kivy.toolkit.drawing.rect import Point, Rect


class Layout(NamedTuple):
    """A board in a square on screen.

    Attributes:
        board: Which board.
        rect: The square.
        upright: Turns it by a quarter, which puts the star's outer yards at the top and bottom.
    """

    board: Board
    rect: Rect
    upright: bool = False

    @property
    def square(self) -> float:
        """The distance between two neighbouring squares."""
        return self.rect.width / (2 * self._plan.reach)

    @property
    def yard_radius(self) -> float:
        """The radius of a yard."""
        return self._plan.yard_radius * self.square

    def yard(self, colour: Colour) -> Point:
        """Return the middle of a colour's yard."""
        return self._placed(self._plan.yard(colour))

    def plate(self, colour: Colour) -> tuple[Rect, int]:
        """Return the name plate at a colour's yard, and the angle that makes it face outwards."""
        centre, angle = self._plan.plate(colour)
        width, height = (side * self.square for side in PLATE_SIZE)
        return Rect.around(self._placed(centre), width, height), angle

    def point(self, colour: Colour, position: int, slot: int = 0) -> Point:
        """Return the middle of a colour's position; ``slot`` picks a square in the yard."""
        return self._placed(self._plan.point(colour, position, slot))

    @property
    def _plan(self) -> Plan:
        return Plan(self.board, self.upright)

    def _placed(self, point: Point) -> Point:
        (middle_x, middle_y), square = self.rect.centre, self.square
        return middle_x + point[0] * square, middle_y + point[1] * square
