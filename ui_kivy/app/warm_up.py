"""What a launch puts off, done in the frames after it so that no tap has to wait for it."""

import gc
from importlib import import_module

from kivy.clock import Clock

from ui_kivy.registry.games import GAME_UIS

_SHARED_SCREENS = (
    "ui_kivy.replay.screen",
    "ui_kivy.screens.matches.screen",
    "ui_kivy.screens.people",
    "ui_kivy.screens.rules",
    "ui_kivy.league.screen",
)


def warm_up() -> None:
    """Collect garbage again, and import the screens that the home screen leads to, one a frame."""
    # What the launch has made stays for good, so no later collection need look at it.
    gc.freeze()
    gc.enable()
    waiting = [*_SHARED_SCREENS, *(f"{package}.ui" for package in GAME_UIS.values())]

    def import_next(_seconds: float) -> bool:
        import_module(waiting.pop(0))
        return bool(waiting)

    Clock.schedule_interval(import_next, 0)
