"""The whole window as a place to press, drag and point while a run is going."""

from collections.abc import Callable

from kivy.core.window import Window
from kivy.input import MotionEvent

from core.centipede.field import PIXEL
from ui_kivy.centipede.board.view import FieldView
from ui_kivy.centipede.play.input import PlayerInput
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.widgets.element import Element

_BORDER_PIXELS = 3


class Surface(Element):
    """Takes every press, so that a hidden pointer cannot hit a button.

    Args:
        rect: The window.
        view: The field, for its coordinates and the ship's place.
        pause_button: Where a finger, which is not hidden, pauses.
        on_pause: Called then, and on the right mouse button.
    """

    def __init__(
        self, rect: Rect, view: FieldView, pause_button: Rect, on_pause: Callable[[], None]
    ) -> None:
        super().__init__(rect)
        self._view = view
        self._pause_button = pause_button
        self._on_pause = on_pause
        self._touch: int | None = None
        self.input = PlayerInput((0, 0))

    def let_go(self) -> None:
        """Forget all keys and buttons, and where the pointer has been."""
        self.input, self._touch = PlayerInput(self._pointer()), None

    def follow_pointer(self) -> None:
        """Look where the pointer is; call this once a frame."""
        in_window = _pointer_in_window()
        pointer = self._to_field(in_window)
        has_moved = pointer != self.input.pointer
        if has_moved and self.input.device != "mouse" and _is_on_border(in_window):
            # Capturing pulls a mouse that rests outside the window here, and nobody moved it.
            self.input.pointer = pointer
        self.input.hover(pointer)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Start firing, or pause."""
        point = self._view.to_field(touch.pos)
        # A finger pauses as it lands: until it lifted, the ship would take it for a mouse.
        on_button = self._pause_button.contains(touch.pos) and self.input.is_finger(point)
        if touch.button == "right" or (on_button and not touch.is_mouse_scrolling):
            self._on_pause()
        elif touch.button in (None, "left") and self._touch is None:
            self._touch = touch.uid
            touch.grab(self)
            ship = self._view.state
            self.input.press(point, (ship.x / PIXEL, ship.y / PIXEL))
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        """Steer with the finger that is firing."""
        if touch.uid == self._touch:
            self.input.drag(self._view.to_field(touch.pos))
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        """Stop firing when the finger or the button that began it comes up."""
        if touch.uid == self._touch:
            self._touch = None
            self.input.release(self._pointer())
        return True

    def _pointer(self) -> Point:
        return self._to_field(_pointer_in_window())

    def _to_field(self, in_window: Point) -> Point:
        return self._view.to_field(self.to_widget(*in_window))


def _is_on_border(in_window: Point) -> bool:
    x, y = in_window
    return bool(min(x, y, Window.width - x, Window.height - y) <= _BORDER_PIXELS)


def _pointer_in_window() -> Point:
    # Kivy's own density can be stale on Windows, so the true one comes from the two sizes.
    correction = Window.width / Window.system_size[0] / Window._density  # noqa: SLF001
    x, y = Window.mouse_pos
    return x * correction, y * correction
