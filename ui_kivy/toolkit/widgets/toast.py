"""A short note that appears over the header and goes by itself."""

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element

_STYLE = theme.LABEL.coloured(theme.BACKGROUND)


class Toast(Element):
    """The note. It takes no touches, so it is never in the way."""

    def __init__(self, area: Rect, content: str) -> None:
        # It replaces the header, but for the way back.
        button = theme.ICON_BUTTON + theme.GAP
        header = area.inset(theme.MARGIN, 0).cut_top(theme.HEADER_HEIGHT)[0].inset(0, 12)
        super().__init__(header.cut_left(button)[1])
        self.content = content

    @property
    def seconds(self) -> float:
        """How long it takes to read."""
        return 1.8 + len(self.content) / 25

    def draw(self) -> None:
        """Draw the note."""
        shapes.rounded_rect(self.rect, theme.RADIUS, theme.ACCENT)
        text.paragraph(self.content, self.rect.inset(theme.PADDING, 1), _STYLE, "centre")
