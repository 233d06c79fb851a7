"""The buttons that choose an avatar's colour and picture."""

from collections.abc import Callable
from functools import partial

from core.people.avatars import COLOURS, PICTURES, Avatar
from core.people.roster import Person
from ui_kivy.people.avatar import colour_of, draw_avatar
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Tile

_GAP = 4
_PICTURE_COLUMNS = 8


def avatar_buttons(
    rect: Rect, name: str, present: Avatar, choose: Callable[[str, Avatar], object]
) -> list[Tile]:
    """Return a row of colours above the pictures. ``choose`` gets a button's name and avatar."""

    def button(cell: Rect, key: str, avatar: Avatar, is_swatch: bool) -> Tile:
        paint = partial(_draw, Person(name, avatar), avatar == present, is_swatch)
        return Tile(cell, Action(key, "", partial(choose, key, avatar), "quiet"), paint)

    strip, grid = rect.cut_top(theme.ICON_BUTTON, _GAP)
    colours = zip(strip.columns(len(COLOURS), _GAP), COLOURS, strict=True)
    pictures = zip(grid.grid(_PICTURE_COLUMNS, 2, _GAP), ("", *PICTURES), strict=True)
    return [
        *(button(at, f"colour {c}", present._replace(colour=c), True) for at, c in colours),
        *(button(at, f"picture {p}", present._replace(picture=p), False) for at, p in pictures),
    ]


def _draw(person: Person, is_chosen: bool, is_swatch: bool, rect: Rect) -> None:
    radius = min(rect.width, rect.height) / 2 - 6
    if is_swatch:
        shapes.disc(rect.centre, radius, colour_of(person))
    else:
        draw_avatar(rect.centre, radius, person)
    if is_chosen:
        shapes.ring(rect.centre, radius + 4, 3, theme.ACCENT)
