"""Mushrooms. Each cell's byte holds the hits left, plus a flag if the mushroom is poisoned."""

from collections.abc import Iterator

from core.centipede.field import BOTTOM_ROW, CELL, COLUMNS, ROWS, WHOLE, cell_centre
from core.centipede.state import World

POISONED = 8
EMPTY_FIELD = bytes(COLUMNS * ROWS)

_USUAL_NUMBER = 46
_POINTS = 1
_REPAIR_POINTS = 5


def every(mushrooms: bytes) -> Iterator[tuple[int, int, int, bool]]:
    """Yield each mushroom's column, row, hits left, and whether it is poisoned."""
    for cell, value in enumerate(mushrooms):
        if value:
            yield cell % COLUMNS, cell // COLUMNS, value & ~POISONED, value > POISONED


def count(mushrooms: bytes, from_row: int = 0) -> int:
    """Return how many mushrooms stand in this row and below."""
    first = from_row * COLUMNS
    return len(mushrooms) - first - mushrooms.count(0, first)


def plant(world: World, cell: int) -> None:
    """Grow a mushroom, except on the bottom row, where no shot could reach it."""
    if cell < BOTTOM_ROW * COLUMNS and not world.mushrooms[cell]:
        _set(world, cell, WHOLE)


def top_up(world: World) -> None:
    """Scatter mushrooms until there is the usual number, away from the top row and the player."""
    while count(world.mushrooms) < _USUAL_NUMBER:
        cell = COLUMNS + world.roll((BOTTOM_ROW - 1) * COLUMNS)
        x, y = cell_centre(cell)
        if max(abs(x - world.x), abs(y - world.y)) >= 2 * CELL:
            plant(world, cell)


def hit(world: World, cell: int) -> None:
    """Take one hit off a mushroom; the last destroys it."""
    value = world.mushrooms[cell] - 1
    if value & ~POISONED:
        _set(world, cell, value)
        world.cue("chip", *cell_centre(cell))
    else:
        _set(world, cell, 0)
        world.award(_POINTS, "mushroom", *cell_centre(cell))


def eat(world: World, cell: int) -> None:
    """Remove a mushroom, if there is one."""
    if world.mushrooms[cell]:
        _set(world, cell, 0)


def poison(world: World, cell: int) -> None:
    """Poison a mushroom, if there is one."""
    if 0 < world.mushrooms[cell] <= WHOLE:
        _set(world, cell, world.mushrooms[cell] | POISONED)


def repair_next(world: World) -> None:
    """Heal the next damaged or poisoned mushroom, in one sweep down the field."""
    for cell in range(world.repair_from, len(world.mushrooms)):
        if world.mushrooms[cell] not in (0, WHOLE):
            _set(world, cell, WHOLE)
            world.award(_REPAIR_POINTS, "repair", *cell_centre(cell))
            world.repair_from = cell + 1
            return
    world.repair_from = -1


def _set(world: World, cell: int, value: int) -> None:
    changed = bytearray(world.mushrooms)
    changed[cell] = value
    world.mushrooms = bytes(changed)
