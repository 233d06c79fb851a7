"""The root widget: inside it, everything is in design units with y growing downwards."""

from kivy.graphics import PopMatrix, PushMatrix, Scale, Translate
from kivy.input import MotionEvent
from kivy.uix.widget import Widget

from ui_kivy.toolkit.drawing import scale
from ui_kivy.toolkit.drawing.rect import Point, Rect


class Viewport(Widget):
    """Scales its children to the window, and converts touches for them."""

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        with self.canvas.before:
            PushMatrix()
            self._to_top = Translate()
            self._to_pixels = Scale()
        with self.canvas.after:
            PopMatrix()

    @property
    def area(self) -> Rect:
        """The whole window, in design units."""
        return Rect(0, 0, *self.to_local(self.width, 0))

    def fit(self, width: int, height: int) -> None:
        """Take on the window's size, in pixels."""
        self.size = width, height
        scale.fit_window(width, height)
        self._to_top.y = height
        self._to_pixels.xyz = scale.pixels_per_unit(), -scale.pixels_per_unit(), 1

    def to_local(self, x: float, y: float, **_options: bool) -> Point:
        """Convert from the window's pixels."""
        return x / scale.pixels_per_unit(), (self.height - y) / scale.pixels_per_unit()

    def to_parent(self, x: float, y: float, **_options: bool) -> Point:
        """Convert to the window's pixels."""
        return scale.to_pixels(x, y)

    def on_touch_down(self, touch: MotionEvent) -> bool:
        """Pass a touch on in design units. Kivy itself converts it for whoever grabs it."""
        touch.push()
        touch.apply_transform_2d(self.to_local)
        try:
            return bool(super().on_touch_down(touch))
        finally:
            touch.pop()

    def on_touch_move(self, touch: MotionEvent) -> bool:
        """Leave moves to the widget that grabbed the touch."""
        return False

    on_touch_up = on_touch_move
