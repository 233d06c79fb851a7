"""The face of whoever holds a seat."""

from core.madn.events import Player
from core.people.roster import Roster
from ui_kivy.people.avatar import draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Point


def draw_face(centre: Point, radius: float, player: Player, roster: Roster) -> None:
    """Draw a human's avatar, or a screen for a computer."""
    if player.is_human:
        draw_avatar(centre, radius, roster.person(player.name))
    else:
        shapes.disc(centre, radius, theme.BACKGROUND)
        icon("screen", centre, radius * 0.58, theme.MUTED)
