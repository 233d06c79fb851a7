"""Draws who plays, or has played."""

from core.engine.wording import solo_name
from core.people.roster import Person
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.theme import Style


def draw_name_card(rect: Rect, person: Person, name: str, note: str = "") -> None:
    """Draw a panel with a large avatar, a name, and a note at its end."""
    shapes.rounded_rect(rect, theme.PANEL_RADIUS, theme.PANEL)
    inner, quiet = rect.inset(theme.MARGIN, 18), Style(26, theme.MUTED)
    face, words = inner.cut_left(inner.height, theme.MARGIN)
    end, words = words.cut_right(text.width_of(note, quiet) + 1, theme.GAP)
    draw_avatar(face.centre, face.height / 2, person)
    text.write(name, words, theme.BRAND)
    text.write(note, end, quiet, "right")


def draw_name_tag(person: Person, rect: Rect, called: str = "") -> None:
    """Draw a solo player's avatar in a line with their name, or with what they are called."""
    face, words = rect.cut_left(rect.height, 10)
    draw_avatar(face.centre, face.height / 2, person)
    text.one_or_two_lines(called or solo_name(person.name), words, theme.HEADING)
