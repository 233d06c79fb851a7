"""A moment's card: its small picture, its words, and the sign that it can be watched."""

from collections.abc import Sequence

from core.madn.moments import kinds
from core.madn.moments.wording import Telling
from ui_kivy.madn.ending.moment_pictures import draw_moment
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style


def draw_card(moment: kinds.MatchMoment, told: Telling, colours: Sequence[str], rect: Rect) -> None:
    """Draw a moment of a table with these colours."""
    inner = rect.inset(10, min(rect.height * 0.11, 12))
    height = min(inner.height, rect.width * 0.155, 84)
    picture, rest = inner.cut_left(height * 1.5, 14)
    draw_moment(picture.centred(picture.width, height), moment, colours)
    button, words = rest.cut_right(48, 6)
    shapes.disc(button.centre, 22, theme.RAISED)
    icon("play", button.centre, 8.5, theme.TEXT)
    style = theme.HEADING if rect.height > 84 else theme.LABEL
    lines = len(text.halves(told.headline, words.width, style))
    words = (
        rect.inset(0, 3)
        ._replace(x=words.x, width=words.width)
        .centred(words.width, 54 + 18 * lines)
    )
    kind, words = words.cut_top(words.height * (0.3 if lines == 1 else 0.24))
    detail, headline = words.cut_bottom(kind.height)
    small = min(15, kind.height * 0.9)
    text.write(told.kind, kind, Style(small, theme.ACCENT, bold=True))
    text.one_or_two_lines(told.headline, headline, style)
    text.write(told.detail, detail, Style(small, theme.MUTED))
