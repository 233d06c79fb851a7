"""Sparks, flashes and floating points. Each is a function of a cue and its age, with no state."""

from math import cos, sin, tau
from typing import NamedTuple

from core.centipede.field import PIXEL, WIDTH
from core.realtime.rules import Cue
from core.support.chance import draw
from ui_kivy.centipede.board import palette
from ui_kivy.centipede.board.batch import SpriteBatch
from ui_kivy.centipede.board.palette import Palette
from ui_kivy.toolkit import theme

LONGEST_LIFE = 70
"""In ticks, as are all times here."""

_FLASH_TICKS = 5
_POINTS_TICKS = 48
_LEAST_POINTS_SHOWN = 100
_DIGIT_WIDTH = 3.7 * PIXEL


class _Burst(NamedTuple):
    sparks: int
    reach: int
    ticks: int
    flash: float


_BURSTS = {
    "chip": _Burst(3, 7, 12, 0),
    "mushroom": _Burst(7, 10, 18, 0.4),
    "repair": _Burst(6, 8, 16, 0.6),
    "body": _Burst(12, 16, 24, 0.8),
    "head": _Burst(18, 22, 30, 1.0),
    "flea wounded": _Burst(6, 10, 14, 0.7),
    "flea": _Burst(20, 24, 32, 1.1),
    "spider": _Burst(26, 30, 38, 1.4),
    "scorpion": _Burst(26, 30, 38, 1.4),
    "life": _Burst(24, 26, 45, 0),
    "death": _Burst(64, 60, LONGEST_LIFE, 2.4),
}
_CREATURE_COLOURS = {
    "flea wounded": palette.FLEA,
    "flea": palette.FLEA,
    "spider": palette.SPIDER,
    "scorpion": palette.SCORPION,
    "life": palette.SHIP,
    "death": palette.SHIP,
}


def _scatter(index: int) -> tuple[float, float]:
    angle, speed = draw(1, index, 1000) * tau / 1000, 0.3 + draw(2, index, 700) / 1000
    return cos(angle) * speed, sin(angle) * speed


_SCATTER = [_scatter(index) for index in range(128)]


def is_visible(cue: Cue) -> bool:
    """Whether a cue has anything to show."""
    return cue.kind in _BURSTS


def add_particles(batch: SpriteBatch, cue: Cue, age: float, colours: Palette, calm: bool) -> None:
    """Add what is left of a cue's particles after this many ticks; calm ones do not flash."""
    burst = _BURSTS[cue.kind]
    if age < burst.ticks:
        left = 1 - age / burst.ticks
        distance = (1 - left**3) * burst.reach * PIXEL
        own = {"body": colours.body, "head": colours.head}.get(cue.kind, colours.cap)
        sparks = [("spark", _CREATURE_COLOURS.get(cue.kind, own))] * 3 + [("spark", theme.WHITE)]
        first = cue.tick * 7 % 64
        for index, (dx, dy) in enumerate(_SCATTER[first : first + burst.sparks]):
            batch.add(
                sparks[index % 4], cue.x + dx * distance, cue.y + dy * distance, 0.1 + 0.7 * left
            )
    if age < _FLASH_TICKS and burst.flash and not calm:
        batch.add("flash", cue.x, cue.y, burst.flash * (1 - 0.12 * age))
    if (
        age < _POINTS_TICKS
        and cue.value >= _LEAST_POINTS_SHOWN
        and cue.kind not in ("life", "death")
    ):
        _add_points(batch, cue, age)


def _add_points(batch: SpriteBatch, cue: Cue, age: float) -> None:
    digits = f"+{cue.value}"
    half = len(digits) * _DIGIT_WIDTH / 2
    left = max(0, min(cue.x - half, WIDTH - 2 * half))
    y = max(5 * PIXEL, cue.y - (14 + age / 5) * PIXEL)
    for place, digit in enumerate(digits):
        batch.add(digit, left + (place + 0.5) * _DIGIT_WIDTH, y)
