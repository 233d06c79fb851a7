"""A link as a QR code."""

from functools import lru_cache
from math import floor

import segno
from kivy.graphics import Color, Rectangle
from kivy.graphics.texture import Texture

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit, snap

# The light margin that the standard asks for, in modules.
_QUIET_ZONE = 4


def draw_qr_code(rect: Rect, link: str) -> None:
    """Fill a square with a link's code, dark on light."""
    shapes.rounded_rect(rect, theme.RADIUS, theme.PAPER)
    texture = _modules(link)
    # Each module gets the same whole number of pixels, which keeps a small code readable.
    pixels = floor(rect.width * pixels_per_unit() / (texture.width + 2 * _QUIET_ZONE))
    side = pixels * texture.width / pixels_per_unit()
    code = rect.centred(side, side)
    Color(*theme.BACKGROUND)
    Rectangle(texture=texture, pos=(snap(code.x), snap(code.y)), size=(side, side))


@lru_cache(maxsize=8)
def _modules(link: str) -> Texture:
    """Return a texel for each module, opaque where it is dark."""
    rows = segno.make_qr(link, error="m").matrix
    texture = Texture.create(size=(len(rows), len(rows)), colorfmt="rgba")
    texture.mag_filter = texture.min_filter = "nearest"
    texels = bytes(value for row in rows for dark in row for value in (255, 255, 255, 255 * dark))
    texture.blit_buffer(texels, colorfmt="rgba")
    return texture
