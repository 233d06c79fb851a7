"""Switches of the desktop window itself: full screen, the pointer, and the screensaver."""

from kivy.core.window import Window

from ui_kivy.toolkit import sdl
from ui_kivy.toolkit.drawing import scale
from ui_kivy.toolkit.drawing.rect import Rect

_reasons_to_stay_awake: set[str] = set()


def toggle_fullscreen() -> None:
    """Fill the display, or stop doing so."""
    Window.fullscreen = False if Window.fullscreen else "auto"


def capture_pointer(captured: bool) -> None:
    """Hide the mouse pointer and keep it inside the window, or set it free again."""
    Window.show_cursor = not captured
    (Window.grab_mouse if captured else Window.ungrab_mouse)()


def keep_awake(reason: str, holds: bool) -> None:
    """Hold the screensaver off for as long as any reason holds."""
    (_reasons_to_stay_awake.add if holds else _reasons_to_stay_awake.discard)(reason)
    Window.allow_screensaver = not _reasons_to_stay_awake


def place_input_method(field: Rect) -> None:
    """Have an input method show its candidates at this field."""
    points_per_unit = scale.pixels_per_unit() * Window.system_size[0] / Window.width
    sdl.place_input_method(*(round(side * points_per_unit) for side in field))
