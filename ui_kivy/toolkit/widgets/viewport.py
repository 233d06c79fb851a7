"""The root widget: inside it, everything is in design units with y growing downwards."""

from kivy.graphics import PopMatrix, PushMatrix, Scale, Translate
from kivy.input import MotionEvent
from kivy.properties import ObjectProperty
from kivy.uix.widget import Widget

from ui_kivy.toolkit.drawing import scale
from ui_kivy.toolkit.drawing.rect import Point, Rect

_FOOTER_SHARE = 0.04
_LEAST_FOOTER_PIXELS = 22


class Viewport(Widget):
    """Scales its children to the window, and converts touches for them.

    Attributes:
        footer: The strip along the bottom that the layers leave free; mostly of no height.
    """

    footer = ObjectProperty(Rect(0, 0, 0, 0))

    def __init__(self) -> None:
        super().__init__(size_hint=(None, None))
        self._has_footer = False
        with self.canvas.before:
            PushMatrix()
            self._to_top = Translate()
            self._to_pixels = Scale()
        with self.canvas.after:
            PopMatrix()

    @property
    def area(self) -> Rect:
        """The window without its footer, in design units."""
        return Rect(0, 0, *self.to_local(self.width, self._footer_pixels))

    def keep_footer(self, kept: bool) -> None:
        """Keep a strip along the bottom free, or give it back. The layers then need a rebuild."""
        self._has_footer = kept
        self.fit(*self.size)

    def fit(self, width: int, height: int) -> None:
        """Take on the window's size, in pixels."""
        self.size = width, height
        scale.fit_window(width, height, self._footer_pixels)
        self._to_top.y = height
        self._to_pixels.xyz = scale.pixels_per_unit(), -scale.pixels_per_unit(), 1
        area = self.area
        self.footer = Rect(
            0, area.bottom, area.width, self._footer_pixels / scale.pixels_per_unit()
        )

    @property
    def _footer_pixels(self) -> int:
        return int(max(min(self.size) * _FOOTER_SHARE, _LEAST_FOOTER_PIXELS)) * self._has_footer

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
