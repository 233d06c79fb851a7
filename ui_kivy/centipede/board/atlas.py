"""All sprites in one texture, drawn at the size they are shown at."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from core.centipede.field import WHOLE
from ui_kivy.centipede.board import art, palette
from ui_kivy.centipede.board.art import Pen
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.picture import Picture
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.drawing.scale import pixels_per_unit

_WIDTH = 224
"""The texture's width in field pixels."""

# A glow is blended twice, into the texture and onto the screen, so it starts out stronger.
_HALO = 1.6
_FIXED_SPARKS = (palette.SHIP, palette.SPIDER, palette.FLEA, palette.SCORPION, theme.WHITE)


class Sprite(NamedTuple):
    """A square of the texture: half its side in design units, and its corners' coordinates."""

    reach: float
    left: float
    top: float
    right: float
    bottom: float


class Atlas:
    """The sprites for one size of field pixel, by key; see ``_catalogue`` for the keys."""

    def __init__(self, size: float) -> None:
        scale = pixels_per_unit()
        places = []
        x = y = row_height = 0.0
        for key, reach, draw in _catalogue():
            # Whole, even pixels and a clear border keep a sprite sharp and its neighbours out.
            side = 2 * ceil(reach * size * scale + 1) / scale
            if x + side > _WIDTH * size:
                x, y, row_height = 0, y + row_height, 0
            places.append((key, Rect(x, y, side, side), draw))
            x, row_height = x + side, max(row_height, side)

        def draw_all(_rect: Rect) -> None:
            for _key, place, draw in places:
                draw(Pen(place.centre, size, _HALO))

        self._picture = Picture(_WIDTH * size, y + row_height, theme.BLACK, draw_all)
        self.texture = self._picture.texture
        width, height = self._picture.size
        self.sprites = {
            key: Sprite(
                at.width / 2, at.x / width, at.y / height, at.right / width, at.bottom / height
            )
            for key, at, _draw in places
        }


def atlas_for(size: float) -> Atlas:
    """Return the atlas for field pixels of this size, in design units."""
    return _atlas(size, pixels_per_unit())


# Set-up, play, replay and a picture to send each have their size.
@lru_cache(maxsize=4)
def _atlas(size: float, _scale: float) -> Atlas:
    return Atlas(size)


def _catalogue() -> Iterator[tuple[Hashable, float, Callable[[Pen], None]]]:
    """Yield each sprite's key, its reach in field pixels, and its drawing."""
    yield "flash", 11, art.flash
    for pose in (0, 1):
        yield ("spider", pose), 10, partial(art.spider, stride=pose)
        yield ("scorpion", pose), 10, partial(art.scorpion, stride=pose)
        yield ("flea", pose), 8, partial(art.flea, wounded=bool(pose))
    yield "ship", 7, art.ship
    yield "ghost", 7, art.ghost
    yield "shot", 7, art.shot
    yield "reticle", 3, art.reticle
    for body, head in (
        *((p.body, p.head) for p in palette.PALETTES),
        (palette.POISON, palette.VENOM),
    ):
        for pose in (0, 1):
            yield ("head", head, pose), 7, partial(art.head, colour=head, stride=pose)
            yield ("body", body, pose), 6.5, partial(art.segment, colour=body, stride=pose)
    for cap in (*(p.cap for p in palette.PALETTES), palette.POISON):
        for hits in range(1, WHOLE + 1):
            draw = partial(art.mushroom, cap=cap, hits_left=hits, poisoned=cap == palette.POISON)
            yield ("mushroom", cap, hits), 6, draw
    for digit in "+0123456789":
        yield digit, 4, partial(_draw_digit, digit=digit)
    for colour in dict.fromkeys((*_FIXED_SPARKS, *(c for p in palette.PALETTES for c in p))):
        yield ("spark", colour), 2, partial(art.spark, colour=colour)


def _draw_digit(pen: Pen, digit: str) -> None:
    room = Rect.around(pen.centre, 8 * pen.size, 8 * pen.size)
    text.write(digit, room, theme.Style(6.5 * pen.size, theme.WHITE, bold=True), "centre")
