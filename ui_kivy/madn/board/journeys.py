"""The way that pieces travel from one position to another, worked out from the two alone."""

from math import pi, sin
from typing import NamedTuple

from core.madn.board import YARD
from core.madn.moves import SIX, path
from ui_kivy.madn.board import sounds
from ui_kivy.madn.board.art import Position, Spot, spots
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit.audio.synth import Sound
from ui_kivy.toolkit.drawing.rect import Point

_HOP_SECONDS = 0.14
_ENTER_SECONDS = 0.35
_FLIGHT_SECONDS = 0.6


class Leg(NamedTuple):
    """One hop or flight of the piece that ends up on ``spot``.

    Attributes:
        spot: Where the piece stands when the whole journey is over.
        origin: Where this leg begins.
        target: Where it ends.
        seconds: How long it takes at normal pace.
        lift: How high it arcs.
        sound: What is heard as it lands.
    """

    spot: Spot
    origin: Point
    target: Point
    seconds: float
    lift: float
    sound: Sound

    def point(self, progress: float, arcing: bool) -> Point:
        """Return where the piece is after this share of the leg."""
        eased = progress * progress * (3 - 2 * progress)
        (x0, y0), (x1, y1) = self.origin, self.target
        height = self.lift * sin(pi * progress) if arcing else 0
        return x0 + (x1 - x0) * eased, y0 + (y1 - y0) * eased - height


def journey(layout: Layout, before: Position, after: Position) -> list[Leg]:
    """Return the legs of one move in order, with a captured piece's flight home last.

    Positions that are further apart than one move have no journey.
    """
    old, new = spots(layout, before), spots(layout, after)
    gone, come = sorted(old.keys() - new.keys()), sorted(new.keys() - old.keys())
    movers = [(a, b) for a, b in zip(gone, come, strict=True) if b[1] != YARD]
    captured = [(a, b) for a, b in zip(gone, come, strict=True) if b[1] == YARD]
    if len(movers) != 1 or len(captured) > 1:
        return []
    ((start, end),) = movers
    colour, origin, target = end[0], start[1], end[1]
    if abs(target - origin) > SIX:
        return []
    points = [old[start], *(layout.point(colour, square) for square in path(origin, target)[:-1])]
    seconds, lift = (_ENTER_SECONDS, 0.8) if origin == YARD else (_HOP_SECONDS, 0.3)
    legs = [
        Leg(end, here, there, seconds, lift * layout.square, sounds.HOP)
        for here, there in zip(points, [*points[1:], new[end]], strict=True)
    ]
    if origin < layout.board.track <= target:
        legs[-1] = legs[-1]._replace(sound=sounds.GOAL)
    for start, end in captured:
        legs[-1] = legs[-1]._replace(sound=sounds.CAPTURE)
        legs.append(Leg(end, old[start], new[end], _FLIGHT_SECONDS, 2 * layout.square, sounds.HOP))
    return legs
