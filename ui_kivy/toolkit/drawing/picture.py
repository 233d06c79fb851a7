"""Drawings rendered once into a texture, so that each frame pays for one rectangle."""

from collections.abc import Callable
from functools import cache
from math import ceil

from kivy.graphics import (
    Canvas,
    ClearBuffers,
    ClearColor,
    Color,
    Fbo,
    PopMatrix,
    PushMatrix,
    Rectangle,
    Scale,
)
from kivy.graphics.texture import Texture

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
        drawing = Canvas(noadd=True)
        with drawing:
            ClearColor(*faded(edge, 0))
            ClearBuffers()
            PushMatrix()
            Scale(scale, scale, 1)
            draw(Rect(0, 0, width, height))
            PopMatrix()
        self.texture = _rendered(drawing, pixels)

    def show(self, corner: Point) -> Rectangle:
        """Draw it with its top left corner here, and return the instruction that can move it."""
        Color(*WHITE)
        return Rectangle(
            texture=self.texture, pos=(snap(corner[0]), snap(corner[1])), size=self.size
        )


def _rendered(drawing: Canvas, pixels: tuple[int, int]) -> Texture:
    buffer = _buffer()
    buffer.size = pixels
    buffer.add(drawing)
    buffer.draw()
    buffer.clear()
    drawing.clear()
    texture = buffer.texture
    # With each change of size, a buffer lets go of its texture and takes a new one.
    buffer.size = pixels[0] + 1, 1
    return texture


@cache
def _buffer() -> Fbo:
    """Return the one that all pictures share, since each new one compiles a shader."""
    return Fbo(size=(1, 1), noadd=True)
