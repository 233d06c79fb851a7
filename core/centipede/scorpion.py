"""The scorpion: it crosses a row of the upper field, and poisons the mushrooms in it."""

from core.centipede import mushroom
from core.centipede.field import PIXEL, WIDTH, cell_at, middle
from core.centipede.state import Scorpion, World

FIRST_LEVEL = 4

_FAST_LEVEL = 7
_ROWS = range(3, 18)
_REST = 420
_POINTS = 1000


def move(world: World) -> None:
    """Move the scorpion, or let one enter when its time has come."""
    if world.scorpion is None:
        if world.tick >= world.scorpion_at and world.level >= FIRST_LEVEL:
            _enter(world)
        return
    x, y, dx = world.scorpion
    if 0 <= x + dx < WIDTH:
        world.scorpion = Scorpion(x + dx, y, dx)
        mushroom.poison(world, cell_at(x + dx, y))
    else:
        rest(world)


def shoot(world: World, scorpion: Scorpion) -> None:
    """Kill the scorpion."""
    world.award(_POINTS, "scorpion", scorpion.x, scorpion.y)
    rest(world)


def rest(world: World) -> None:
    """Take the scorpion off the field, and set the time of the next."""
    world.scorpion = None
    world.scorpion_at = world.tick + _REST + world.roll(_REST)


def _enter(world: World) -> None:
    speed = PIXEL * (1 + world.roll(2) if world.level >= _FAST_LEVEL else 1)
    y = middle(_ROWS[world.roll(len(_ROWS))])
    world.scorpion = Scorpion(0, y, speed) if world.roll(2) else Scorpion(WIDTH - 1, y, -speed)
    world.cue("scorpion enters", world.scorpion.x, y)
