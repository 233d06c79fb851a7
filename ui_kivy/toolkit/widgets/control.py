"""The base of everything that can be tapped, and reached by keyboard."""

from kivy.input import MotionEvent

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.element import Element

# Fingers roll a little as they lift.
_RELEASE_TOLERANCE = 12


class Control(Element):
    """An element that reacts to one finger, the left mouse button, or keys.

    Attributes:
        name: Identifies it within its layer, so that it keeps the focus when that is rebuilt.
        pressed: Whether a finger is on it.
        focused: Whether it shows the keyboard's focus.
        focusable: Whether Tab and the arrows stop at it.
    """

    radius: float = theme.RADIUS
    focusable = True

    def __init__(self, rect: Rect, name: str) -> None:
        super().__init__(rect)
        self.name = name
        self.pressed = False
        self.focused = False

    def activate(self) -> None:
        """Do what this control is for."""

    def press(self, point: Point) -> None:
        """React to a finger coming down."""
        self.redraw()

    def drag(self, point: Point) -> None:
        """React to that finger moving."""

    def release(self, point: Point) -> None:
        """React to it lifting; by default activate, unless it has slid off."""
        self.redraw()
        if self.rect.inset(-_RELEASE_TOLERANCE).contains(point):
            self.tap(point)

    def tap(self, point: Point) -> None:
        """React to a complete tap."""
        self.activate()

    def wheel(self, notches: int) -> None:
        """React to the mouse wheel; positive is down, towards the end of a list."""

    def key(self, key: Key) -> bool:
        """React to a key while focused, and return whether it was used."""
        if key.name not in ("enter", "space"):
            return False
        if not key.repeat:
            self.activate()
        return True

    def redraw(self) -> None:
        """Draw afresh, with the focus ring."""
        super().redraw()
        if self.focused:
            with self.canvas:
                shapes.frame(self.rect.inset(-4), self.radius + 4, 2.5, theme.TEXT)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Take hold of a touch that begins on this control."""
        if not self.rect.contains(touch.pos):
            return False
        if touch.is_mouse_scrolling:
            # Kivy names the way that the content goes, which is against the wheel.
            self.wheel({"scrollup": 1, "scrolldown": -1}.get(touch.button, 0))
        elif touch.button in (None, "left") and not self.pressed:
            touch.grab(self)
            self.pressed = True
            self.press(touch.pos)
        return True

    def on_touch_move(self, touch: MotionEvent) -> bool:
        """Follow the touch that this control holds."""
        if touch.grab_current is self and self.pressed:
            self.drag(touch.pos)
        return True

    def on_touch_up(self, touch: MotionEvent) -> bool:
        """Finish the touch that this control holds, unless it has been called off."""
        if touch.grab_current is self:
            touch.ungrab(self)
            if self.pressed:
                self.pressed = False
                self.release(touch.pos)
        return True

    def call_off(self) -> None:
        """Forget a finger that is still down, so that lifting it does nothing."""
        if self.pressed:
            self.pressed = False
            self.redraw()

    def stop(self) -> None:
        """Ignore a finger that is still down."""
        self.pressed = False
