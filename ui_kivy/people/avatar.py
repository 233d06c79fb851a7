"""Draws a person's avatar."""

from core.people.roster import Person
from ui_kivy.people.pictures import PICTURES, SILHOUETTE, paint
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.text import write
from ui_kivy.toolkit.theme import Rgba, Style

_NOBODY = theme.rgb("#55677C")
_LIGHT_COLOURS = ("sun", "sky", "lime")


def colour_of(person: Person) -> Rgba:
    """Return a person's colour, as for a bar in a chart. A stand-in is grey."""
    return theme.AVATAR_COLOURS.get(person.avatar.colour if person.avatar else "", _NOBODY)


def ink_of(person: Person) -> Rgba:
    """Return the colour of whatever is written on a person's colour."""
    is_light = person.avatar is not None and person.avatar.colour in _LIGHT_COLOURS
    return theme.BACKGROUND if is_light else theme.WHITE


def draw_avatar(centre: Point, radius: float, person: Person) -> None:
    """Draw a disc in a person's colour, with their picture or initial; see ``Roster.person``."""
    colour, ink = colour_of(person), ink_of(person)
    shapes.disc(centre, radius, colour)
    picture = PICTURES.get(person.avatar.picture) if person.avatar else SILHOUETTE
    if picture is not None:
        paint(picture, centre, radius * 0.66, ink, colour)
        return
    initial = next((letter for letter in person.name if letter.isalnum()), person.name[:1])
    room = Rect.around(centre, radius * 1.6, radius * 2)
    write(initial.upper()[:1], room, Style(radius * 1.08, ink, bold=True), "centre")
