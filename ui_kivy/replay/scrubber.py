"""The replay's slider, with a tick for each marked moment."""

from collections.abc import Callable

from ui_kivy.replay.playhead import Playhead
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.drawing.scale import snap
from ui_kivy.toolkit.widgets.choices import Slider


class Scrubber(Slider):
    """A slider over all steps of a match. The screen's own keys move it, so it takes no focus."""

    focusable = False

    def __init__(self, rect: Rect, playhead: Playhead, on_seek: Callable[[int], object]) -> None:
        super().__init__(rect, "scrubber", playhead.step, playhead.last, on_seek)
        self._playhead = playhead
        self.show_marks()

    def show_marks(self) -> None:
        """Draw the marks known so far, outside the canvas that each step redraws."""
        top = snap(self.rect.centre[1] - 21)
        self.canvas.before.clear()
        with self.canvas.before:
            for x in {snap(self.x_of(mark)) for mark in self._playhead.marks}:
                shapes.block(Rect(x - snap(1), top, snap(2), 8), theme.MUTED)
