"""The flea: it falls when the lower field is bare, and leaves mushrooms behind."""

from core.centipede import mushroom
from core.centipede.field import CELL, COLUMNS, HEIGHT, PIXEL, ROWS, cell_at, middle
from core.centipede.state import Flea, World

FIRST_LEVEL = 2

_FAST_LEVEL = 6
_LOWER_FIELD_ROW = ROWS - 11
_BARE = 5
_TICKS_BETWEEN_LOOKS = 64
_WOUNDED_SPEED = 4 * PIXEL
_POINTS = 200


def move(world: World) -> None:
    """Let the flea fall, or one enter if the lower field needs mushrooms."""
    if world.flea is None:
        if world.tick % _TICKS_BETWEEN_LOOKS == 0:
            _enter_if_bare(world)
        return
    x, y, speed, wounded = world.flea
    if y >= CELL and (y + speed) // CELL != y // CELL and not world.roll(4):
        mushroom.plant(world, cell_at(x, y))
    world.flea = Flea(x, y + speed, speed, wounded) if y + speed < HEIGHT else None


def shoot(world: World, flea: Flea) -> None:
    """The first hit speeds it up, and the second kills it."""
    if flea.wounded:
        world.flea = None
        world.award(_POINTS, "flea", flea.x, flea.y)
    else:
        world.flea = flea._replace(speed=_WOUNDED_SPEED, wounded=True)
        world.cue("flea wounded", flea.x, flea.y)


def _enter_if_bare(world: World) -> None:
    if world.level >= FIRST_LEVEL and mushroom.count(world.mushrooms, _LOWER_FIELD_ROW) <= _BARE:
        speed = PIXEL * (3 if world.level >= _FAST_LEVEL else 2)
        world.flea = Flea(middle(world.roll(COLUMNS)), 0, speed)
        world.cue("flea enters", world.flea.x, 0)
