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
    words = words.centred(words.width, 76)
    kind, words = words.cut_top(words.height * 0.3)
    detail, headline = words.cut_bottom(kind.height)
    text.write(told.kind, kind, Style(15, theme.ACCENT, bold=True))
    text.write(told.headline, headline, theme.HEADING if rect.height > 84 else theme.LABEL)
    text.write(told.detail, detail, theme.SMALL)
