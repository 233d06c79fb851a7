"""The field in which a line of text is shown while it is edited."""

from typing import TYPE_CHECKING

from kivy.input import MotionEvent

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.control import Control

if TYPE_CHECKING:
    from ui_kivy.toolkit.widgets.line_editor import LineEditor

_STYLE = theme.Style(26)


class TextField(Control):
    """Shows an editor's text around its cursor, which a tap places and a drag selects from.

    Attributes:
        unfinished: What an input method is composing. It is shown at the cursor, underlined.
    """

    def __init__(self, rect: Rect, editor: "LineEditor") -> None:
        super().__init__(rect, "field")
        self.unfinished = ""
        self._editor = editor
        self._room = rect.inset(theme.PADDING, 13)
        self._visible = ""

    def x_of(self, index: int) -> float:
        """Return where a cursor stands before this character, or the edge if that is outside."""
        within = max(0, min(index - self._editor.first_in_view, len(self._visible)))
        return self._room.x + text.offset_of(within, self._visible, _STYLE)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Select a word on a double tap."""
        taken = super().on_touch_down(touch)
        if taken and self.pressed and touch.is_double_tap:
            self._editor.select_word()
            self.call_off()
        return taken

    def press(self, point: Point) -> None:
        """Put the cursor under the finger."""
        self._editor.place_cursor(self._index_at(point[0]))
        self.redraw()

    def drag(self, point: Point) -> None:
        """Select up to the finger."""
        self._editor.place_cursor(self._index_at(point[0]), extend=True)
        self.redraw()

    def draw(self) -> None:
        """Draw the box, the text that is in view, and the selection or the cursor."""
        shapes.rounded_rect(self.rect, self.radius, theme.BACKGROUND)
        if not self.focused:
            shapes.frame(self.rect, self.radius, 2, theme.ACCENT)
        editor, (start, end) = self._editor, self._editor.span
        line, cursor = editor.text, editor.cursor_col
        if self.unfinished:
            line = line[:start] + self.unfinished + line[end:]
            cursor = end = start + len(self.unfinished)
        self._scroll("•" * len(line) if editor.password else line, cursor)
        left, right = sorted((self.x_of(start), self.x_of(end)))
        marked = self._room._replace(x=left, width=right - left)
        if self.unfinished:
            shapes.block(marked.cut_bottom(2)[0], theme.ACCENT)
        elif left < right:
            shapes.rounded_rect(marked.inset(-1, 0), 3, theme.faded(theme.ACCENT, 0.3))
        text.write(self._visible, self._room, _STYLE)
        shapes.block(self._room._replace(x=self.x_of(cursor) - 1, width=2), theme.ACCENT)

    def _scroll(self, line: str, cursor: int) -> None:
        """Move the view as little as keeps the cursor in it and leaves no room unused."""
        width = self._room.width

        def first_before(end: int) -> int:
            return end - text.most_that_fit(lambda n: line[end - n : end], end, width, _STYLE)

        latest = min(self._editor.first_in_view, cursor, first_before(len(line)))
        self._editor.first_in_view = max(latest, first_before(cursor))
        rest = line[self._editor.first_in_view :]
        self._visible = rest[: text.most_that_fit(lambda n: rest[:n], len(rest), width, _STYLE)]

    def _index_at(self, x: float) -> int:
        first, last = self._editor.first_in_view, self._editor.first_in_view + len(self._visible)
        index = min(range(first, last + 1), key=lambda index: abs(self.x_of(index) - x))
        # Beyond either end lies the next character, which brings the text along.
        if not self._room.x <= x <= self._room.right:
            index += (index == last) - (index == first)
        return max(0, min(index, len(self._editor.text)))
