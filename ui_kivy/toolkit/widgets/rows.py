"""A scrolling list that draws only the rows in view, so that its length does not matter."""

from collections.abc import Callable
from math import ceil

from kivy.effects.scroll import ScrollEffect
from kivy.graphics import Canvas, PopMatrix, PushMatrix, ScissorPop, Translate

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import snap
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.control import Control

_DRAG_BEGINS = 10
_WHEEL_NOTCH = 90
_INSET = 8


class Rows(Control):
    """Rows of equal height on a panel, scrolled by dragging, the wheel or keys.

    Args:
        rect: The panel.
        name: The control's name.
        count: The number of rows.
        row_height: The height of each.
        draw_row: Draws the row with this index into this rectangle.
        on_select: Called with the row that was tapped, or reached with the arrows.
        on_open: Called with the selected row on Enter. Without either, rows cannot be selected.

    Attributes:
        on_tap: Called with the row that was tapped, where that is to do more than the arrows.
    """

    radius = theme.PANEL_RADIUS

    def __init__(
        self,
        rect: Rect,
        name: str,
        count: int,
        row_height: float,
        draw_row: Callable[[int, Rect], None],
        on_select: Callable[[int], object] | None = None,
        on_open: Callable[[int], object] | None = None,
    ) -> None:
        super().__init__(rect, name)
        self.count = count
        self.selected: int | None = None
        self.offset = 0.0
        self._view = rect.inset(_INSET)
        self._row_height = row_height
        self._draw_row = draw_row
        self._on_select = on_select
        self._on_open = on_open
        self.on_tap = on_select or on_open
        self._drawn: dict[int, Canvas] = {}
        self._grip = 0.0
        self._dragging = False
        self._touched: int | None = None
        self._momentum = ScrollEffect(min=0, max=self._furthest)
        self._momentum.bind(scroll=lambda _effect, offset: self._scroll_to(offset))

    def row_rect(self, index: int) -> Rect:
        """Return where a row is on screen at the moment."""
        return self._unscrolled(index).moved(0, -self.offset)

    def grow(self, count: int) -> None:
        """Add rows at the end."""
        self.count = count
        self._momentum.max = self._furthest
        self.redraw()

    def select(self, index: int | None) -> None:
        """Highlight a row and bring it into view, without reporting it."""
        self.selected = index
        if index is not None:
            # Keep a row of context on either side where there is room.
            context = self._row_height if self._view.height > 4 * self._row_height else 0
            top = index * self._row_height
            lowest = top + self._row_height + context - self._view.height
            self.offset = self._clamped(min(max(self.offset, lowest), top - context))
        self.redraw()

    def draw(self) -> None:
        """Draw the panel and the rows in view."""
        shapes.rounded_rect(self.rect, self.radius, theme.PANEL)
        self.clip(self._view)
        PushMatrix()
        Translate(0, -snap(self.offset))
        if self.selected is not None:
            shapes.rounded_rect(self._unscrolled(self.selected), theme.RADIUS, theme.RAISED)
        first = int(self.offset / self._row_height)
        end = min(self.count, ceil((self.offset + self._view.height) / self._row_height))
        self._drawn = {index: self._row_canvas(index) for index in range(first, end)}
        if self.pressed and self._touched is not None:
            shapes.rounded_rect(self._unscrolled(self._touched), theme.RADIUS, theme.PRESSED)
        PopMatrix()
        ScissorPop()
        self._draw_scroll_bar()

    def press(self, point: Point) -> None:
        """Stop any gliding, and light up the row that a tap would choose."""
        self._grip, self._dragging = point[1], False
        self._momentum.reset(self.offset)
        self._momentum.start(-point[1])
        self._touch(self._tappable_at(point))

    def drag(self, point: Point) -> None:
        """Scroll with the finger, once it has clearly moved."""
        self._dragging = self._dragging or abs(point[1] - self._grip) > _DRAG_BEGINS
        if self._dragging:
            self._touch(None)
            self._momentum.update(-point[1])

    def release(self, point: Point) -> None:
        """Let the list glide on, or take the touch as a tap on a row."""
        if self._dragging:
            self._momentum.stop(-point[1])
            return
        self._momentum.cancel()
        self._touch(None)
        if self.on_tap and (index := self._tappable_at(point)) is not None:
            self.select(index)
            self.on_tap(index)

    def wheel(self, notches: int) -> None:
        """Scroll a fixed distance for each notch."""
        self._scroll_to(self.offset + notches * _WHEEL_NOTCH)

    def activate(self) -> None:
        """Open the selected row, or the first."""
        if self._on_open and self.count:
            self._on_open(self.selected or 0)

    def key(self, key: Key) -> bool:
        """Move the selection, or scroll if there is none to move."""
        page = max(1, int(self._view.height / self._row_height) - 1)
        steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        step = {**steps, "home": -self.count, "end": self.count}.get(key.name)
        if step is None or not self.count:
            return super().key(key)
        if not (self._on_select or self._on_open):
            before = self.offset
            self._scroll_to(before + step * self._row_height)
            return self.offset != before
        index = 0 if self.selected is None else max(0, min(self.selected + step, self.count - 1))
        if index == self.selected:
            return False
        self.select(index)
        if self._on_select:
            self._on_select(index)
        return True

    def stop(self) -> None:
        """Stop the list if it is still gliding from a drag."""
        super().stop()
        self._momentum.cancel()

    @property
    def _furthest(self) -> float:
        return max(0.0, self.count * self._row_height - self._view.height)

    def _tappable_at(self, point: Point) -> int | None:
        index = int((point[1] - self._view.y + self.offset) // self._row_height)
        return index if self.on_tap and 0 <= index < self.count else None

    def _touch(self, index: int | None) -> None:
        if index is not None or self._touched is not None:
            self._touched = index
            self.redraw()

    def _clamped(self, offset: float) -> float:
        return max(0.0, min(offset, self._furthest))

    def _scroll_to(self, offset: float) -> None:
        if self._clamped(offset) != self.offset:
            self.offset = self._clamped(offset)
            self.redraw()

    def _unscrolled(self, index: int) -> Rect:
        return self._view._replace(
            y=self._view.y + index * self._row_height, height=self._row_height
        )

    def _row_canvas(self, index: int) -> Canvas:
        if index in self._drawn:
            self.canvas.add(self._drawn[index])
            return self._drawn[index]
        row = Canvas()
        with row:
            self._draw_row(index, self._unscrolled(index))
        return row

    def _draw_scroll_bar(self) -> None:
        if self._furthest:
            lane = Rect(self.rect.right - 7, self.rect.y + 14, 4, self.rect.height - 28)
            length = max(28, lane.height * self._view.height / (self.count * self._row_height))
            top = lane.y + (lane.height - length) * self.offset / self._furthest
            shapes.rounded_rect(
                Rect(lane.x, top, lane.width, length), 2, theme.faded(theme.MUTED, 0.6)
            )
