"""The autopilot: it sees only what a player sees, keeps clear of harm, and leads its shots."""

from collections.abc import Iterator
from typing import NamedTuple

from core.centipede import projectile
from core.centipede.centipede import segment
from core.centipede.field import (
    CELL,
    PIXEL,
    PLAYER_BOTTOM,
    PLAYER_LEFT,
    PLAYER_RIGHT,
    PLAYER_TOP,
    WIDTH,
    Point,
)
from core.centipede.player import step_towards
from core.centipede.state import State

_STRIDE = 6 * PIXEL
_STEPS = [(across * _STRIDE, down * _STRIDE) for across in (0, -1, 1) for down in (0, 1, -1)]
_TICKS_AHEAD = (1, 4, 8)
_WORTH_WATCHING = 44 * PIXEL
_SAFE_DISTANCE = 17 * PIXEL
_FEAR = 3


class _Foe(NamedTuple):
    """An enemy's position and its step; ``size`` is how much wider it is than a segment."""

    x: int
    y: int
    dx: int
    dy: int
    size: int = 0


def autopilot(state: State) -> str:
    """Return the input for the next tick or two."""
    foes = list(_foes(state))
    post = _firing_post(state, foes)
    near = [f for f in foes if max(abs(f.x - state.x), abs(f.y - state.y)) < _WORTH_WATCHING]
    targets = [post, *((state.x + dx, state.y + dy) for dx, dy in _STEPS)]
    reachable = [step_towards(state.mushrooms, state.x, state.y, to, _STRIDE) for to in targets]

    def cost(spot: Point) -> int:
        detour = abs(spot[0] - post[0]) + abs(spot[1] - post[1]) // 2
        return detour + _FEAR * sum(_danger(spot, foe) for foe in near)

    x, y = min(reachable, key=cost)
    return f"aim {x // PIXEL} {y // PIXEL} fire"


def _foes(state: State) -> Iterator[_Foe]:
    for chain in state.centipedes:
        for index in range(chain.length):
            dx = (chain.columns[index] - chain.columns[index + 1]) * chain.speed
            dy = (chain.rows[index] - chain.rows[index + 1]) * chain.speed
            yield _Foe(*segment(chain, index, state.tick), dx, dy)
    if spider := state.spider:
        yield _Foe(spider.x, spider.y, spider.dx, spider.dy, size=6 * PIXEL)
    if flea := state.flea:
        yield _Foe(flea.x, flea.y, 0, flea.speed)


def _firing_post(state: State, foes: list[_Foe]) -> Point:
    """Return where to stand for a shot to meet the enemy that is lowest and nearest."""
    above = [foe for foe in foes if foe.y < PLAYER_BOTTOM - CELL // 2]
    if not above:
        # Nothing can be shot on the bottom row, so wait above it until it has turned upwards.
        return (state.x, PLAYER_TOP + 3 * CELL) if foes else (WIDTH // 2, PLAYER_BOTTOM)
    prey = max(above, key=lambda foe: 3 * foe.y - abs(foe.x - state.x))
    flight = max(state.y - prey.y, 0) // projectile.SPEED + 2
    return max(PLAYER_LEFT, min(prey.x + prey.dx * flight, PLAYER_RIGHT)), PLAYER_BOTTOM


def _danger(spot: Point, foe: _Foe) -> int:
    total = 0
    for ticks in _TICKS_AHEAD:
        across = abs(foe.x + foe.dx * ticks - spot[0])
        down = abs(foe.y + foe.dy * ticks - spot[1])
        # A segment one row up is the best target there is, so height counts double.
        closeness = _SAFE_DISTANCE + 2 * foe.size - max(across, down * (1 if foe.size else 2))
        if closeness > 0:
            total += closeness * closeness // (PIXEL * (ticks + 1))
    return total
