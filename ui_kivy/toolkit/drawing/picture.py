"""Drawings rendered once into a texture, so that each frame pays for one rectangle."""

from collections.abc import Callable
from math import ceil

from kivy.graphics import ClearBuffers, ClearColor, Color, Fbo, Rectangle, Scale

from ui_kivy.toolkit.drawing.rect import Point, Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit, snap
from ui_kivy.toolkit.theme import WHITE, Rgba, faded


class Picture:
    """A drawing at the window's present scale.

    Args:
        width: Its width in design units.
        height: Its height.
        edge: The colour of its outline. Clear texels take it, so that edges get no dark fringe.
        draw: Draws it into the rectangle it is given.
    """

    def __init__(
        self, width: float, height: float, edge: Rgba, draw: Callable[[Rect], None]
    ) -> None:
        scale = pixels_per_unit()
        pixels = (max(1, ceil(width * scale - 0.01)), max(1, ceil(height * scale - 0.01)))
        self.size = (pixels[0] / scale, pixels[1] / scale)
        self._buffer = Fbo(size=pixels, noadd=True)
        with self._buffer:
            ClearColor(*faded(edge, 0))
            ClearBuffers()
            Scale(scale, scale, 1)
            draw(Rect(0, 0, width, height))
        self._buffer.draw()
        self._buffer.clear()
        self.texture = self._buffer.texture

    def show(self, corner: Point) -> Rectangle:
        """Draw it with its top left corner here, and return the instruction that can move it."""
        Color(*WHITE)
        return Rectangle(
            texture=self.texture, pos=(snap(corner[0]), snap(corner[1])), size=self.size
        )
