"""What a shot hits, and what touches the player. Hit boxes favour the player in both."""

from core.centipede import centipede, flea, mushroom, scorpion, spider
from core.centipede.field import CELL, HALF_CELL, PIXEL, ZONE_ROW, cell_at
from core.centipede.state import Centipede, World

# How far from a creature's centre a shot still hits it: sideways, and up or down.
_WIDE_CREATURE = 7 * PIXEL
_FLEA = 5 * PIXEL
_DEPTH = HALF_CELL - 1
# How near a creature's centre has to come to the player's.
_TOUCH = 5 * PIXEL
_SPIDER_TOUCH = 8 * PIXEL


def shot_hits(world: World, x: int, tip: int, tail: int) -> bool:
    """Let a shot that has swept from ``tail`` up to ``tip`` hit something, and say if it did.

    Testing the whole sweep means that nothing can slip through between two ticks.
    """
    top, bottom = tip - _DEPTH, tail + _DEPTH
    if (foe := world.spider) and top <= foe.y <= bottom and abs(foe.x - x) <= _WIDE_CREATURE:
        spider.shoot(world, foe)
        return True
    if (falling := world.flea) and top <= falling.y <= bottom and abs(falling.x - x) <= _FLEA:
        flea.shoot(world, falling)
        return True
    column = x // CELL
    for chain in world.centipedes:
        if column in chain.columns:
            index = _segment_within(chain, world.tick, x, HALF_CELL, top, bottom)
            if index is not None:
                centipede.shoot(world, chain, index)
                return True
    sting = world.scorpion
    if sting and top <= sting.y <= bottom and abs(sting.x - x) <= _WIDE_CREATURE:
        scorpion.shoot(world, sting)
        return True
    if tip >= 0 and world.mushrooms[cell := cell_at(x, tip)]:
        mushroom.hit(world, cell)
        return True
    return False


def player_is_touched(world: World) -> bool:
    """Whether any enemy touches the player. The scorpion never comes that low."""
    x, y = world.x, world.y
    if (foe := world.spider) and abs(foe.y - y) <= _TOUCH and abs(foe.x - x) <= _SPIDER_TOUCH:
        return True
    if (falling := world.flea) and abs(falling.y - y) <= _TOUCH and abs(falling.x - x) <= _TOUCH:
        return True
    for chain in world.centipedes:
        # No segment is more rows below its head than the trail is long.
        if chain.rows[0] + len(chain.rows) < ZONE_ROW:
            continue
        if _segment_within(chain, world.tick, x, _TOUCH, y - _TOUCH, y + _TOUCH) is not None:
            return True
    return False


def _segment_within(
    chain: Centipede, tick: int, x: int, reach: int, top: int, bottom: int
) -> int | None:
    """Return the lowest segment whose centre lies in a box, since a shot meets that one first."""
    # A segment is never further than one cell from the cell that it is heading for.
    first_row, last_row = top // CELL - 1, bottom // CELL + 1
    rows = chain.rows
    if max(rows) < first_row or min(rows) > last_row:
        return None
    first_column, last_column = (x - reach) // CELL - 1, (x + reach) // CELL + 1
    found, lowest = None, top - 1
    for index, column in enumerate(chain.columns[:-1]):
        if first_column <= column <= last_column and first_row <= rows[index] <= last_row:
            at_x, at_y = centipede.segment(chain, index, tick)
            if lowest < at_y <= bottom and abs(at_x - x) <= reach:
                found, lowest = index, at_y
    return found
