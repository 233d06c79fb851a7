"""The list that shows a sheet's lines."""

from collections.abc import Callable, Sequence

from ui_kivy.league.records import PLAY_WIDTH
from ui_kivy.league.sheet import Line
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.rows import Rows

_LOWEST, _TALLEST = 62, 92


class TableRows(Rows):
    """A tap selects a line. One on its play sign, or on the selected line, opens it, as Enter does.

    Args:
        rect: The panel.
        lines: The lines.
        on_select: Called with the index of a newly selected line.
        on_open: Called with the match of a line that has one.
    """

    def __init__(
        self,
        rect: Rect,
        lines: Sequence[Line],
        on_select: Callable[[int], object],
        on_open: Callable[[str], object],
    ) -> None:
        height = max(_LOWEST, min(_TALLEST, (rect.height - 16) // len(lines)))
        super().__init__(
            rect, "list", len(lines), height, self._draw_line, self._chosen, self._open
        )
        self._lines = lines
        self._report_selected = on_select
        self._report_opened = on_open
        self._opens = False

    def release(self, point: Point) -> None:
        """Take a tap as selecting a line, or as opening it too."""
        on_selected = self.selected is not None and self.row_rect(self.selected).contains(point)
        self._opens = on_selected or point[0] >= self.row_rect(0).right - PLAY_WIDTH
        try:
            super().release(point)
        finally:
            self._opens = False

    def _chosen(self, index: int) -> None:
        self._report_selected(index)
        if self._opens:
            self._open(index)

    def _open(self, index: int) -> None:
        if match := self._lines[index].match:
            self._report_opened(match)

    def _draw_line(self, index: int, rect: Rect) -> None:
        if index:
            shapes.block(rect.inset(theme.PADDING, 0).cut_top(1)[0], theme.RAISED)
        self._lines[index].draw(rect)
