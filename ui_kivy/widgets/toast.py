"""A short note that appears over the header and goes by itself."""

from ui_kivy import theme
from ui_kivy.drawing import shapes, text
from ui_kivy.drawing.rect import Rect
from ui_kivy.widgets.element import Element

_STYLE = theme.LABEL.coloured(theme.TABLE)


class Toast(Element):
    """The note. It takes no touches, so it is never in the way."""

    def __init__(self, area: Rect, content: str) -> None:
        width = min(text.width_of(content, _STYLE) + 48, area.width - 2 * theme.MARGIN)
        super().__init__(area.cut_top(theme.HEADER_HEIGHT)[0].centred(width, 54))
        self.content = content

    @property
    def seconds(self) -> float:
        """How long it takes to read."""
        return 1.8 + len(self.content) / 25

    def draw(self) -> None:
        """Draw the note."""
        shapes.box(self.rect.inset(-5), 32, theme.TABLE)
        shapes.box(self.rect, 27, theme.ACCENT)
        text.paragraph(self.content, self.rect.inset(20, 2), _STYLE, "centre")
