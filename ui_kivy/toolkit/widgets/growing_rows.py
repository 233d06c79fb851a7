"""A scrolling list whose length is not known, because its rows are read as they come into view."""

from collections.abc import Callable
from math import inf

from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.rows import Rows


class GrowingRows(Rows):
    """Takes ``reach`` in place of a count: it reads so many rows, and says how many there are."""

    def __init__(
        self,
        rect: Rect,
        name: str,
        reach: Callable[[float], int],
        row_height: float,
        draw_row: Callable[[int, Rect], None],
        on_select: Callable[[int], object],
        on_open: Callable[[int], object],
    ) -> None:
        super().__init__(rect, name, reach(1), row_height, draw_row, on_select, on_open)
        self._reach = reach

    def redraw(self) -> None:
        """Keep a screenful of rows ahead of those in view."""
        count = self._reach((self.offset + 2 * self.rect.height) / self._row_height)
        if count > self.count:
            self.grow(count)
        else:
            super().redraw()

    def key(self, key: Key) -> bool:
        """Read all rows before going to the last."""
        if key.name == "end":
            self.grow(self._reach(inf))
        return super().key(key)
