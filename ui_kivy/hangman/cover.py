"""Hangman on the home screen."""

from collections.abc import Mapping
from typing import Any

from core.support.language import _
from ui_kivy.hangman.board.figure import draw_figure
from ui_kivy.registry.games import Cover
from ui_kivy.toolkit.drawing.rect import Rect


def _draw_preview(rect: Rect, preview: Mapping[str, Any]) -> None:
    draw_figure(
        rect,
        preview["wrong"],
        "won" if preview["won"] else "lost" if preview["word"] else "playing",
        preview["misses"],
        preview["balloons"],
    )


_BALLOONS = Cover(
    "Hangman",
    lambda: _("Find the word, keep the balloons"),
    lambda rect: draw_figure(rect, 0, balloons=True),
    _draw_preview,
)


def _for_last_player(preferences: object) -> Cover:
    """Spare the gallows to whoever has chosen balloons. The first frame does without the model."""
    match preferences:
        case {"name": str(name), "aids_by_name": dict(aids)}:
            match aids.get(name):
                case {"balloons": True}:
                    return _BALLOONS
    return COVER


COVER = Cover(
    "Hangman",
    lambda: _("Find the word, letter by letter"),
    lambda rect: draw_figure(rect, 4),
    _draw_preview,
    variant=_for_last_player,
)
