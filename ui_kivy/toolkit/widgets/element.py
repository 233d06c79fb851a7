"""The base of all widgets, and the ones that only show something."""

from collections.abc import Callable

from kivy.graphics import ScissorPush
from kivy.uix.widget import Widget

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import scale, shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style


class Element(Widget):
    """A widget with a fixed place. When the window changes, its layer builds a new one."""

    def __init__(self, rect: Rect) -> None:
        super().__init__(pos=rect[:2], size=rect[2:])
        self.rect = rect

    def draw(self) -> None:
        """Draw into the open canvas."""

    def redraw(self) -> None:
        """Replace the drawing with a fresh one."""
        self.canvas.clear()
        with self.canvas:
            self.draw()

    def clip(self, rect: Rect) -> None:
        """Keep what is drawn next inside a rectangle, until a ``ScissorPop``."""
        left, top = scale.to_pixels(rect.x, rect.y)
        right, bottom = scale.to_pixels(rect.right, rect.bottom)
        ScissorPush(
            x=round(left), y=round(bottom), width=round(right - left), height=round(top - bottom)
        )

    def stop(self) -> None:
        """Cancel whatever is scheduled, because this element is leaving the screen."""


class Drawing(Element):
    """Shows whatever a function draws into its rectangle."""

    def __init__(self, rect: Rect, painter: Callable[[Rect], None]) -> None:
        super().__init__(rect)
        self._painter = painter

    def draw(self) -> None:
        """Let the painter draw into this element's rectangle."""
        self._painter(self.rect)


class Panel(Element):
    """A rounded surface behind other elements."""

    def __init__(self, rect: Rect, radius: float = theme.PANEL_RADIUS) -> None:
        super().__init__(rect)
        self._radius = radius

    def draw(self) -> None:
        """Fill the rectangle with the panel colour."""
        shapes.rounded_rect(self.rect, self._radius, theme.PANEL)


class Label(Element):
    """Plain text, on as many lines as its rectangle has room for. Markup is never read."""

    def __init__(
        self,
        rect: Rect,
        content: str,
        style: Style = theme.BODY,
        align: text.Align = "left",
        keep_breaks: bool = False,
    ) -> None:
        super().__init__(rect)
        self.content = content
        self._style = style
        self._align: text.Align = align
        self._keep_breaks = keep_breaks

    def show(self, content: str) -> None:
        """Change the text, and redraw if it differs."""
        if content != self.content:
            self.content = content
            self.redraw()

    def draw(self) -> None:
        """Write the text, wrapped to the rectangle."""
        text.paragraph(self.content, self.rect, self._style, self._align, self._keep_breaks)
