"""Centipede's creatures, each drawn in field pixels around its centre. Crawlers face right."""

from math import cos, pi, sin
from typing import NamedTuple

from core.centipede.field import WHOLE
from ui_kivy.centipede.board import palette
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Point
from ui_kivy.toolkit.theme import Rgba, faded, mix

_SPOTS = ((0.9, -1.7, 0.6), (-1.7, -1.2, 0.72), (-0.4, -2.8, 0.45))
_HULL: list[Point] = [(0, -5.2), (4.3, 3.8), (0, 1.6), (-4.3, 3.8)]


class Pen(NamedTuple):
    """Draws in field pixels around a point.

    Attributes:
        centre: The point.
        size: A field pixel in design units.
        halo: Multiplies the opacity of glows.
    """

    centre: Point
    size: float
    halo: float = 0.6

    def at(self, x: float, y: float) -> Point:
        """Convert a point from field pixels to design units."""
        return self.centre[0] + x * self.size, self.centre[1] + y * self.size

    def disc(self, x: float, y: float, radius: float, colour: Rgba, squash: float = 1) -> None:
        """Fill a circle or an ellipse."""
        shapes.disc(self.at(x, y), radius * self.size, colour, squash)

    def ball(self, x: float, y: float, radius: float, colour: Rgba, squash: float = 1) -> None:
        """Fill a circle or an ellipse, shaded as if lit from above."""
        size = radius * self.size
        light = -size * 0.2, -size * squash * 0.3
        shapes.ball(self.at(x, y), size, mix(colour, theme.WHITE, 0.18), light, 0.14, squash)

    def line(self, points: list[Point], width: float, colour: Rgba) -> None:
        """Draw a line through points that are given in field pixels."""
        shapes.lines((tuple(points),), self.centre, self.size, width * self.size, colour)

    def polygon(self, points: list[Point], colour: Rgba, shade: float = 0) -> None:
        """Fill a clockwise shape."""
        shapes.polygon([self.at(*point) for point in points], colour, shade=shade)

    def glow(self, radius: float, colour: Rgba, strength: float = 0.6) -> None:
        """Draw a halo around the pen's centre."""
        shapes.glow(self.centre, radius * self.size, faded(colour, min(1, strength * self.halo)))


def mushroom(pen: Pen, cap: Rgba, hits_left: int, poisoned: bool = False) -> None:
    """Draw a mushroom, eaten away from below by each hit."""
    colour = mix(palette.POISON if poisoned else cap, palette.FIELD, 0.09 * (WHOLE - hits_left))
    spots = palette.VENOM if poisoned else theme.WHITE
    if hits_left == WHOLE or poisoned:
        pen.glow(6, colour)
    if hits_left >= 3:
        pen.line([(0, 0.5), (0, 2.9 if hits_left == WHOLE else 1.0)], 2.3, palette.STEM)
    reach = {4: 3.9, 3: 3.9, 2: 3.6, 1: 2.6}[hits_left]
    dome = [
        (-reach * cos(step * pi / 12), -reach * 1.05 * sin(step * pi / 12)) for step in range(13)
    ]
    rim = {2: (-0.9, 0.3, -1.2, 0.2, -0.7), 1: (-0.9, -0.1, -1.1)}.get(hits_left, (0.35,))
    teeth = [(reach * (1 - 2 * (n + 1) / (len(rim) + 1)), y) for n, y in enumerate(rim)]
    pen.polygon([(x, y + 0.4) for x, y in [*dome, *teeth]], colour, shade=0.12)
    # Each hit takes a spot, but poison always keeps one.
    for x, y, radius in _SPOTS[: max(hits_left - 1, poisoned)]:
        pen.disc(x, y, radius, spots)


def segment(pen: Pen, colour: Rgba, stride: int) -> None:
    """Draw a body segment, with its legs in one of two poses."""
    pen.glow(6.5, colour)
    for side in (-1, 1):
        swing = 1.6 * side * (1 if stride else -1)
        pen.line([(0, 2.5 * side), (swing, 5 * side)], 0.7, mix(colour, palette.STEM, 0.7))
    pen.ball(0, 0, 4, colour)
    pen.disc(-1.2, -1.4, 0.95, mix(colour, theme.WHITE, 0.65))


def head(pen: Pen, colour: Rgba, stride: int) -> None:
    """Draw a centipede's head, with its feelers in one of two poses."""
    pen.glow(7, colour, 0.7)
    for side in (-1, 1):
        pen.line([(2, 2 * side), (4.4, 3.6 * side), (5.8, (2 + stride) * side)], 0.7, colour)
    pen.ball(0, 0, 4.2, colour)
    for side in (-1, 1):
        pen.disc(1.6, 1.6 * side, 1.25, palette.FIELD)
        pen.disc(2.0, 1.6 * side - 0.3, 0.4, theme.WHITE)


def ship(pen: Pen) -> None:
    """Draw the player's ship."""
    pen.glow(7, palette.SHIP)
    pen.polygon(_HULL, palette.SHIP, shade=0.1)
    pen.disc(0, -0.6, 0.9, theme.WHITE, squash=1.6)


def ghost(pen: Pen) -> None:
    """Draw the translucent ship of the run that is being raced."""
    pen.polygon(_HULL, faded(theme.WHITE, 0.5))
    shapes.outline([pen.at(*corner) for corner in _HULL], 0.5 * pen.size, faded(theme.WHITE, 0.7))


def shot(pen: Pen) -> None:
    """Draw a shot, with its tip at the centre."""
    pen.line([(0, 0), (0, 5.5)], 2.2, mix(palette.SHIP, palette.FIELD, 0.6))
    pen.line([(0, 0), (0, 4)], 1.1, theme.WHITE)


def spider(pen: Pen, stride: int) -> None:
    """Draw the spider, with its legs in one of two poses."""
    pen.glow(9, palette.SPIDER)
    for side in (-1, 1):
        for leg in range(4):
            lift = 0.9 * (1 if (leg + stride) % 2 else -1)
            knee, foot = (5.4, leg * 1.5 - 4.4 + lift), (9 - leg * 0.3, leg * 2 - 1.4 + lift)
            points = [(2, leg * 0.7 - 1), knee, foot]
            pen.line([(x * side, y) for x, y in points], 0.7, palette.SPIDER)
    pen.ball(0, 0, 3.8, palette.SPIDER, squash=0.92)
    for side in (-1, 1):
        pen.disc(1.4 * side, 0.5, 0.95, palette.FIELD)


def flea(pen: Pen, wounded: bool) -> None:
    """Draw the flea, head down; the first hit turns it red."""
    colour = palette.SCORPION if wounded else palette.FLEA
    pen.glow(7.5, colour)
    for side in (-1, 1):
        pen.line([(2 * side, -1), (4.6 * side, -3), (3.8 * side, -6)], 0.7, colour)
        pen.line([(2 * side, 1.5), (4.4 * side, 1), (4.8 * side, -0.6)], 0.7, colour)
    pen.ball(0, -0.8, 2.9, colour, squash=1.3)
    pen.ball(0, 3, 2, colour)
    for side in (-1, 1):
        pen.disc(0.9 * side, 3.3, 0.55, palette.FIELD)


def scorpion(pen: Pen, stride: int) -> None:
    """Draw the scorpion, with its legs and claws in one of two poses."""
    colour = palette.SCORPION
    pen.glow(9.5, colour)
    for leg in (-2.6, -0.2, 2.2):
        pen.line([(leg, 2), (leg + (1 if stride else -1), 4.6)], 0.7, colour)
    pen.line([(-3.5, 1), (-6.8, -0.4), (-7.2, -3.6), (-4.6, -5.4), (-2.6, -4.6)], 1.5, colour)
    pen.polygon([(-2.8, -5.8), (0.4, -3.4), (-3.2, -3.4)], palette.VENOM)
    for side in (-1, 1):
        pen.line(
            [(3.5, 0.8), (6.4, 0.8 + 2 * side), (8.4, 0.8 + (1 + stride * 0.8) * side)], 1.2, colour
        )
    pen.ball(0, 0.8, 4.6, colour, squash=0.55)
    pen.disc(2.8, 0.2, 0.65, palette.FIELD)


def spark(pen: Pen, colour: Rgba) -> None:
    """Draw one of the dots that fly from a hit."""
    pen.disc(0, 0, 1.6, colour)


def flash(pen: Pen) -> None:
    """Draw the light of a hit."""
    pen.glow(11, theme.WHITE, 1)
    pen.disc(0, 0, 3.4, theme.WHITE)


def reticle(pen: Pen) -> None:
    """Draw the faint mark of a pointer that is outside the player's zone."""
    shapes.ring(pen.centre, 2.2 * pen.size, 0.5 * pen.size, faded(palette.SHIP, 0.6))
