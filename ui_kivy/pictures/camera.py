"""Draws elements into a buffer of its own, whatever size the window has and whether it shows."""

from contextlib import AbstractContextManager

from kivy.graphics import ClearBuffers, ClearColor, Fbo, Scale, Translate

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import scale
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Element


class Camera:
    """Sees an area as the window would, if it were this many pixels wide.

    Attributes:
        size: Its width and height in pixels.
    """

    def __init__(self, area: Rect, width: int) -> None:
        self._pixels_per_unit = width / area.width
        self.size = width, round(area.height * self._pixels_per_unit)
        self._buffer = Fbo(size=self.size, noadd=True)
        with self._buffer:
            ClearColor(*theme.BACKGROUND)
            ClearBuffers()
            Translate(0, self.size[1])
            Scale(self._pixels_per_unit, -self._pixels_per_unit, 1)

    def in_focus(self) -> AbstractContextManager[None]:
        """Return the block inside which its elements have to be made and changed."""
        return scale.borrowed(self._pixels_per_unit, self.size[1])

    def add(self, element: Element) -> None:
        """Put an element in front of the others."""
        self._buffer.add(element.canvas)
        element.redraw()

    def take(self) -> bytes:
        """Return what it sees as RGBA bytes, the top row first."""
        self._buffer.draw()
        pixels, row = memoryview(self._buffer.pixels), 4 * self.size[0]
        return b"".join(pixels[end - row : end] for end in range(len(pixels), 0, -row))
