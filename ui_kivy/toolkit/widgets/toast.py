"""Toasts: short notes that appear over the header and go by themselves."""

from kivy.clock import Clock

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element
from ui_kivy.toolkit.widgets.viewport import Viewport

_STYLE = theme.LABEL.coloured(theme.BACKGROUND)
_MOST_SECONDS = 12


class Toast(Element):
    """One note on screen. It takes no touches, so it is never in the way."""

    def __init__(self, area: Rect, content: str) -> None:
        # It replaces the header, but for the way back.
        button = theme.ICON_BUTTON + theme.GAP
        header = area.inset(theme.MARGIN, 0).cut_top(theme.HEADER_HEIGHT)[0].inset(0, 12)
        super().__init__(header.cut_left(button)[1])
        self.content = content

    @property
    def seconds(self) -> float:
        """How long it takes to read."""
        return min(1.8 + len(self.content) / 25, _MOST_SECONDS)

    def draw(self) -> None:
        """Draw the text on a bright strip."""
        shapes.rounded_rect(self.rect, theme.RADIUS, theme.ACCENT)
        text.paragraph(self.content, self.rect.inset(theme.PADDING, 1), _STYLE, "centre")


class Toaster:
    """Shows one toast at a time, above all layers.

    Attributes:
        current: The toast on screen, if any.
    """

    def __init__(self, viewport: Viewport) -> None:
        self._viewport = viewport
        self.current: Toast | None = None

    def show(self, content: str) -> None:
        """Show a text that needs no answer, for as long as it takes to read."""
        self.clear()
        self.current = Toast(self._viewport.area, content)
        self.current.redraw()
        self._viewport.add_widget(self.current)
        Clock.schedule_once(self.clear, self.current.seconds)

    def clear(self, _seconds: float = 0) -> None:
        """Take the toast away, if there is one."""
        Clock.unschedule(self.clear)
        if self.current is not None:
            self._viewport.remove_widget(self.current)
            self.current = None
