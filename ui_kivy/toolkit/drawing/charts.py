"""Small charts and captioned figures."""

from collections.abc import Sequence

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect

FIGURES_HEIGHT = 76


def figures(rect: Rect, captioned: dict[str, str]) -> None:
    """Draw figures side by side, each above its caption."""
    for (caption, figure), cell in zip(
        captioned.items(), rect.columns(len(captioned), 8), strict=True
    ):
        shapes.rounded_rect(cell, theme.RADIUS, theme.RAISED)
        above, below = cell.inset(4, 2).cut_top(cell.height * 0.44)
        text.write(figure, above.moved(0, 4), theme.TITLE, "centre")
        text.one_or_two_lines(caption, below, theme.Style(14, theme.MUTED), "centre")


def bars(
    rect: Rect, values: Sequence[float], top: float, colours: Sequence[theme.Rgba]
) -> list[Rect]:
    """Draw a bar for each value, ``top`` filling the height, and return the bars."""
    width = min(rect.width / len(values), 96)
    columns = rect.centred(width * len(values), rect.height).columns(len(values))
    drawn = []
    for value, colour, column in zip(values, colours, columns, strict=True):
        bar = column.inset(width * 0.14, 0).cut_bottom(max(3, rect.height * value / (top or 1)))[0]
        shapes.rounded_rect(bar, min(6, width / 6), colour)
        drawn.append(bar)
    return drawn
