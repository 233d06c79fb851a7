"""MÄDN on the home screen."""

from collections.abc import Mapping
from typing import Any

from core.support.language import _
from ui_kivy.madn.board import art
from ui_kivy.registry.games import Cover
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect

_MID_MATCH: art.Position = {
    "yellow": [-1, -1, 14, 43],
    "green": [-1, -1, 12, 27],
    "red": [-1, 9, 23, 43],
    "black": [-1, -1, 3, 42],
}


def _draw(rect: Rect) -> None:
    shapes.rounded_rect(
        rect, theme.RADIUS, theme.mix(theme.PANEL, theme.PLAYER_COLOURS["green"], 0.25)
    )
    art.draw_position(rect.inset(rect.height * 0.04).fit(), _MID_MATCH)


def _draw_preview(rect: Rect, preview: Mapping[str, Any]) -> None:
    art.draw_position(rect, preview["pieces"])


COVER = Cover(
    "MÄDN", lambda: _("Roll, race and capture, for 2 to 6"), _draw, _draw_preview, home_slots=3
)
