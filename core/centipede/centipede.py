"""The centipedes and their segments: how they snake, dive and split."""

from core.centipede import mushroom
from core.centipede.field import BOTTOM_ROW, CELL, COLUMNS, PIXEL, WHOLE, ZONE_ROW, Point, middle
from core.centipede.state import Centipede, Heading, World

TOP_SPEED = 2 * PIXEL
FIRST_SIDE_HEAD_WAIT = 192

_HEAD_POINTS = 100
_BODY_POINTS = 10


def lay(world: World, head: Point, across: int, length: int, speed: int) -> Centipede:
    """Return a straight chain with its head on this column and row, about to crawl on."""
    columns = tuple(head[0] - across * behind for behind in range(-1, length))
    cells = length + 1
    due = speed * world.tick + CELL
    return Centipede(columns, (head[1],) * cells, (Heading(across, 1),) * cells, speed, due)


def segment(chain: Centipede, index: int, tick: int) -> Point:
    """Return where a segment is; 0 is the head."""
    left = chain.due - chain.speed * tick
    column, row = chain.columns[index], chain.rows[index]
    return (
        middle(column) + (chain.columns[index + 1] - column) * left,
        middle(row) + (chain.rows[index + 1] - row) * left,
    )


def segments(chain: Centipede, tick: int) -> list[Point]:
    """Return where all segments are, head first."""
    return [segment(chain, index, tick) for index in range(chain.length)]


def crawl(world: World) -> None:
    """Send every chain whose head has reached its cell on to the next."""
    tick = world.tick
    world.centipedes = tuple(
        [
            chain if chain.due > chain.speed * tick else _onward(world, chain)
            for chain in world.centipedes
        ]
    )


def shoot(world: World, chain: Centipede, index: int) -> None:
    """Turn a segment into a mushroom. The segments behind it become a chain of their own."""
    where = segment(chain, index, world.tick)
    mushroom.plant(world, chain.rows[index] * COLUMNS + chain.columns[index])
    parts = [_part(chain, slice(index + 1)), _part(chain, slice(index + 1, None))]
    at = world.centipedes.index(chain)
    survivors = (part for part in parts if part.length)
    world.centipedes = (*world.centipedes[:at], *survivors, *world.centipedes[at + 1 :])
    if index:
        world.award(_BODY_POINTS, "body", *where)
    else:
        world.award(_HEAD_POINTS, "head", *where)


def _part(chain: Centipede, cells: slice) -> Centipede:
    columns, rows, headings, speed, due = chain
    return Centipede(columns[cells], rows[cells], headings[cells], speed, due)


def _onward(world: World, chain: Centipede) -> Centipede:
    columns, rows, headings, speed, due = chain
    column, row, heading = columns[0], rows[0], headings[0]
    ahead = column + heading.across
    in_the_way = world.mushrooms[row * COLUMNS + ahead] if 0 <= ahead < COLUMNS else WHOLE
    if in_the_way or heading.diving:
        heading = _turned(heading, row, poisoned=in_the_way > mushroom.POISONED)
        row += heading.down
        if row == BOTTOM_ROW and not world.side_head_at:
            world.side_head_at = world.tick + FIRST_SIDE_HEAD_WAIT
    else:
        column = ahead
    if len(columns) == 2 and len(world.centipedes) == 1:
        # The last piece alive hurries; the way it has left stays the same.
        speed, due = TOP_SPEED, due + (TOP_SPEED - speed) * world.tick
    return Centipede(
        (column, *columns[:-1]), (row, *rows[:-1]), (heading, *headings[:-1]), speed, due + CELL
    )


def _turned(heading: Heading, row: int, poisoned: bool) -> Heading:
    """Return how a head is bound once it has left this row."""
    if row == BOTTOM_ROW:
        return Heading(-heading.across, -1)
    if poisoned or heading.diving:
        return Heading(-heading.across, 1, diving=row + 1 < BOTTOM_ROW)
    return Heading(-heading.across, 1 if row <= ZONE_ROW else heading.down)
