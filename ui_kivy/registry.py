"""The games in the window, in the order of the home screen."""

from functools import cache
from pkgutil import resolve_name

from ui_kivy.game_ui import GameUi

GAME_UIS = {
    "madn": "ui_kivy.madn.ui:MadnUi",
    "centipede": "ui_kivy.centipede.ui:CentipedeUi",
    "hangman": "ui_kivy.hangman.ui:HangmanUi",
}


@cache
def game_ui(name: str) -> GameUi:
    """Return a game's screens and pictures."""
    found: GameUi = resolve_name(GAME_UIS[name])()
    return found
