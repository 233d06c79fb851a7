"""Centipede on the home screen."""

from collections.abc import Mapping
from typing import Any

from core.support.language import _
from ui_kivy.centipede.board import art, palette
from ui_kivy.centipede.board.art import Pen
from ui_kivy.registry.games import Cover
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect

# A small scene in field pixels around the middle.
_MUSHROOMS = ((-34, -22), (-9, -26), (33, -20), (-28, 10), (27, 7), (14, 18), (38, 22))
_BODIES = ((-4, -14), (-12, -14), (-20, -14), (-20, -6), (-12, -6), (-4, -6), (4, -6), (12, -6))


def draw_scene(rect: Rect, colours: palette.Palette, size: float) -> None:
    """Draw a small scene, with field pixels of this size."""
    shapes.rounded_rect(rect, theme.RADIUS, palette.FIELD)
    middle = Pen(rect.centre, size)

    def pen(x: float, y: float) -> Pen:
        return Pen(middle.at(x, y), size)

    for x, y in _MUSHROOMS:
        if rect.inset(4 * size).contains(middle.at(x, y)):
            art.mushroom(pen(x, y), colours.cap, 4)
    for number, (x, y) in enumerate(_BODIES):
        art.segment(pen(x, y), colours.body, number % 2)
    art.head(pen(20, -6), colours.head, 0)
    art.shot(pen(0, 7))
    art.ship(pen(0, 24))


def _draw(rect: Rect) -> None:
    draw_scene(rect, palette.PALETTES[0], min(rect.width / 92, rect.height / 68))


def _draw_preview(rect: Rect, preview: Mapping[str, Any]) -> None:
    draw_scene(rect, palette.palette_of(preview["level"]), rect.width / 64)


COVER = Cover("Centipede", lambda: _("Stop it before it reaches you"), _draw, _draw_preview)
