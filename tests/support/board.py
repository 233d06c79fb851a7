"""Draws a game's board by itself: there is a window, but no application, store or settings."""

from tests.support.window import GL_RGBA, GL_UNSIGNED_BYTE, Window, glReadPixels
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.viewport import Viewport

# At this size a design unit is a pixel.
_WINDOW = (1280, 800)
PLACE = Rect(0, 0, 800, 800)


def drawn(make_board):
    """Draw the board that ``make_board`` builds, and return a function from points to colours."""
    viewport = Viewport()
    viewport.fit(*_WINDOW)
    board = make_board()
    viewport.add_widget(board)
    board.redraw()
    Window.add_widget(viewport)
    try:
        Window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *_WINDOW, GL_RGBA, GL_UNSIGNED_BYTE)
    finally:
        Window.remove_widget(viewport)

    def colour_at(point):
        x, y = map(int, viewport.to_parent(*point))
        start = 4 * (y * _WINDOW[0] + x)
        return tuple(channel / 255 for channel in pixels[start : start + 4])

    return colour_at


def is_like(colour, expected):
    """Whether a colour is this one, give or take light and shade."""
    return all(abs(a - b) < 0.2 for a, b in zip(colour[:3], expected[:3], strict=True))
