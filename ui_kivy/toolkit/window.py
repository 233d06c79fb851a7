"""Switches of the desktop window itself: full screen, and the mouse pointer."""

from kivy.core.window import Window


def toggle_fullscreen() -> None:
    """Fill the display, or stop doing so."""
    Window.fullscreen = False if Window.fullscreen else "auto"


def capture_pointer(captured: bool) -> None:
    """Hide the mouse pointer and keep it inside the window, or set it free again."""
    Window.show_cursor = not captured
    (Window.grab_mouse if captured else Window.ungrab_mouse)()
