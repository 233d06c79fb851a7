"""What a launch puts off, done in the frames after it so that no tap has to wait for it."""

from importlib import import_module

from kivy.clock import Clock

from ui_kivy.app.garbage import keep_for_good
from ui_kivy.registry.games import GAME_UIS

_SHARED_SCREENS = (
    "ui_kivy.replay.screen",
    "ui_kivy.screens.matches.screen",
    "ui_kivy.screens.people",
    "ui_kivy.screens.rules",
    "ui_kivy.league.screen",
)
_FURTHER_ON = (
    "ui_kivy.toolkit.audio.waves",
    "ui_kivy.toolkit.widgets.line_editor",
    "ui_kivy.guests.invite",
    "ui_kivy.madn.review.screen",
    "ui_kivy.pictures.share",
)


def warm_up() -> None:
    """Collect garbage again, and import what taps lead to, one module a frame."""
    keep_for_good()
    waiting = [*_SHARED_SCREENS, *(f"{package}.ui" for package in GAME_UIS.values()), *_FURTHER_ON]

    def import_next(_seconds: float) -> bool:
        import_module(waiting.pop(0))
        if not waiting:
            keep_for_good()
        return bool(waiting)

    Clock.schedule_interval(import_next, 0)
