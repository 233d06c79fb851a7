"""The games in the window, in the order of the home screen.

Each is a package with a ``cover.COVER``, which the first frame needs and so imports next to
nothing, and a ``ui.UI`` with all the rest.
"""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from ui_kivy.toolkit.drawing.rect import Rect

if TYPE_CHECKING:
    from ui_kivy.registry.game_ui import GameUi

GAME_UIS = {
    "madn": "ui_kivy.madn",
    "centipede": "ui_kivy.centipede",
    "hangman": "ui_kivy.hangman",
}


class Cover(NamedTuple):
    """A game on the home screen.

    Attributes:
        title: Its name.
        tagline: Returns one line about it, in the current language.
        draw: Draws its picture.
        draw_preview: Draws a stored match small, into a square, from its preview.
        home_slots: How many of its unfinished matches the home screen shows at most.
        variant: Returns the cover that suits what the game has stored in the settings.
    """

    title: str
    tagline: Callable[[], str]
    draw: Callable[[Rect], None]
    draw_preview: Callable[[Rect, Mapping[str, Any]], None]
    home_slots: int = 1
    variant: "Callable[[object], Cover] | None" = None


def cover_of(name: str) -> Cover:
    """Return how a game looks on the home screen."""
    cover: Cover = resolve_name(f"{GAME_UIS[name]}.cover:COVER")
    return cover


def game_ui(name: str) -> "GameUi":
    """Return a game's screens and pictures."""
    ui: GameUi = resolve_name(f"{GAME_UIS[name]}.ui:UI")
    return ui


def game_titles() -> dict[str, str]:
    """Return each game's title, for a row of tabs."""
    return {name: cover_of(name).title for name in GAME_UIS}
