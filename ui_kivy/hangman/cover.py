"""Hangman on the home screen."""

from core.support.language import _
from ui_kivy.hangman.board.figure import draw_figure
from ui_kivy.registry.games import Cover

_BALLOONS = Cover(
    "Hangman",
    lambda: _("Find the word, keep the balloons"),
    lambda rect: draw_figure(rect, 0, balloons=True),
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
    lambda: _("Six misses, and it is over"),
    lambda rect: draw_figure(rect, 4),
    variant=_for_last_player,
)
