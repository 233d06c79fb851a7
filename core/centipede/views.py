"""A Centipede state as JSON: for programs, and for the lists of matches."""

from collections.abc import Iterable, Sequence

from core.centipede import mushroom
from core.centipede.centipede import segments
from core.centipede.field import PIXEL, Point
from core.centipede.state import State
from core.engine.rules import Json


def view(state: State) -> Json:
    """Return the public JSON."""
    return {
        "game": "centipede",
        "over": state.over,
        "tick": state.tick,
        "score": state.score,
        "lives": state.lives,
        "level": state.level,
        "invulnerable": state.invulnerable,
        "player": _pixel((state.x, state.y)),
        "shots": _pixels(state.shots),
        "centipedes": [_pixels(segments(chain, state.tick)) for chain in state.centipedes],
        "mushrooms": [list(one) for one in mushroom.every(state.mushrooms)],
        "spider": state.spider and _pixel(state.spider),
        "flea": state.flea and _pixel(state.flea),
        "scorpion": state.scorpion and _pixel(state.scorpion),
    }


def preview(state: State) -> Json:
    """Return who plays and how far they got."""
    return {
        "names": [state.name],
        "difficulty": state.started.difficulty,
        "score": state.score,
        "level": state.level,
    }


def _pixel(thing: Sequence[int]) -> list[int]:
    return [thing[0] // PIXEL, thing[1] // PIXEL]


def _pixels(points: Iterable[Point]) -> list[list[int]]:
    return [_pixel(point) for point in points]
