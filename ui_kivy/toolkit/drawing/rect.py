"""Rectangles, and layout by cutting them up."""

from typing import NamedTuple

Point = tuple[float, float]


class Rect(NamedTuple):
    """A rectangle; x and y are its top left corner."""

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float) -> "Rect":
        """Return the rectangle of this size with this centre."""
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        """The x of the right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of the bottom edge."""
        return self.y + self.height

    @property
    def centre(self) -> Point:
        """The point in the middle."""
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def is_wide(self) -> bool:
        """Whether there is room for two columns side by side."""
        return self.width >= 1.2 * self.height

    def contains(self, point: Point) -> bool:
        """Whether the point lies inside."""
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def inset(self, across: float, down: float | None = None) -> "Rect":
        """Move all edges inwards; the top and bottom by ``down`` if that is given."""
        down = across if down is None else down
        return Rect.around(self.centre, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        """Return this rectangle, shifted right and down by these distances."""
        return self._replace(x=self.x + across, y=self.y + down)

    def centred(self, width: float, height: float) -> "Rect":
        """Return a rectangle of this size, but no larger than this one, in its middle."""
        return Rect.around(self.centre, min(width, self.width), min(height, self.height))

    def fit(self, aspect: float = 1) -> "Rect":
        """Return the largest centred rectangle whose width is ``aspect`` times its height."""
        return self.centred(self.height * aspect, self.width / aspect)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip from the top, and the rest."""
        rest = Rect(self.x, self.y + height + gap, self.width, self.height - height - gap)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip from the bottom, and the rest."""
        rest, strip = self.cut_top(self.height - height - gap, gap)
        return strip, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip from the left, and the rest."""
        rest = Rect(self.x + width + gap, self.y, self.width - width - gap, self.height)
        return self._replace(width=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple["Rect", "Rect"]:
        """Return a strip from the right, and the rest."""
        rest, strip = self.cut_left(self.width - width - gap, gap)
        return strip, rest

    def columns(self, count: int, gap: float = 0) -> list["Rect"]:
        """Split into equal columns."""
        return self.grid(count, 1, gap)

    def rows(self, count: int, gap: float = 0) -> list["Rect"]:
        """Split into equal rows."""
        return self.grid(1, count, gap)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Rect"]:
        """Split into equal cells, in reading order."""
        width = (self.width - gap * (columns - 1)) / columns
        height = (self.height - gap * (rows - 1)) / rows
        return [
            Rect(self.x + column * (width + gap), self.y + row * (height + gap), width, height)
            for row in range(rows)
            for column in range(columns)
        ]
