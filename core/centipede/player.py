"""The player's ship: how input moves it, and what stops it."""

from core.centipede.field import (
    CELL,
    COLUMNS,
    PIXEL,
    PLAYER_BOTTOM,
    PLAYER_LEFT,
    PLAYER_RIGHT,
    PLAYER_TOP,
)
from core.centipede.inputs import AIM, DOWN, LEFT, RIGHT, UP, aimed_at
from core.centipede.state import World

POINTER_SPEED = 8 * PIXEL

# Keys start slowly, so that a tap lines up a shot, and reach their top speed within 8 ticks.
_KEY_SPEEDS = range(PIXEL, 3 * PIXEL + 1, PIXEL // 4)
_ANY_DIRECTION = LEFT | RIGHT | UP | DOWN
_BODY = 3 * PIXEL


def move(world: World) -> None:
    """Move the ship for one tick."""
    held = world.input
    if held & AIM:
        target = aimed_at(held)
        speed = POINTER_SPEED
        world.run_up = 0
    elif held & _ANY_DIRECTION:
        target = (
            PLAYER_LEFT if held & LEFT else PLAYER_RIGHT if held & RIGHT else world.x,
            PLAYER_TOP if held & UP else PLAYER_BOTTOM if held & DOWN else world.y,
        )
        speed = _KEY_SPEEDS[world.run_up]
        world.run_up = min(world.run_up + 1, len(_KEY_SPEEDS) - 1)
    else:
        world.run_up = 0
        return
    world.x, world.y = step_towards(world.mushrooms, world.x, world.y, target, speed)


def step_towards(
    mushrooms: bytes, x: int, y: int, target: tuple[int, int], speed: int
) -> tuple[int, int]:
    """Return where one tick takes the ship. Each axis moves alone, so it slides along mushrooms."""
    to_x, to_y = target
    if to_x != x:
        to_x = min(to_x, x + speed, PLAYER_RIGHT) if to_x > x else max(to_x, x - speed, PLAYER_LEFT)
        x = _as_far_as_free(mushrooms, x, to_x, y, 1, COLUMNS)
    if to_y != y:
        to_y = min(to_y, y + speed, PLAYER_BOTTOM) if to_y > y else max(to_y, y - speed, PLAYER_TOP)
        y = _as_far_as_free(mushrooms, y, to_y, x, COLUMNS, 1)
    return x, y


def _as_far_as_free(
    mushrooms: bytes, start: int, end: int, side: int, stride: int, side_stride: int
) -> int:
    """Move along one axis, and stop at a mushroom in the cells that the ship's front enters.

    Only entering counts, so a mushroom that grows on top of the ship cannot trap it.
    """
    front = _BODY if end > start else -_BODY
    entered = (end + front) // CELL
    if entered != (start + front) // CELL:
        lane = entered * stride
        if (
            mushrooms[lane + (side - _BODY) // CELL * side_stride]
            or mushrooms[lane + (side + _BODY) // CELL * side_stride]
        ):
            return entered * CELL - 1 - _BODY if end > start else (entered + 1) * CELL + _BODY
    return end
