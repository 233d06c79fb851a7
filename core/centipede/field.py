"""The field's measures. Everything counts from the top left, and positions are in sub-pixels."""

PIXEL = 16
CELL = 8 * PIXEL
HALF_CELL = CELL // 2

COLUMNS = 30
ROWS = 32
WIDTH = COLUMNS * CELL
HEIGHT = ROWS * CELL
BOTTOM_ROW = ROWS - 1

ZONE_ROW = ROWS - 6
"""The top row of the player's zone."""

PLAYER_LEFT = HALF_CELL
PLAYER_RIGHT = WIDTH - HALF_CELL
PLAYER_TOP = ZONE_ROW * CELL + HALF_CELL
PLAYER_BOTTOM = HEIGHT - HALF_CELL

TICKS_PER_SECOND = 60

WHOLE = 4
"""The hits that an untouched mushroom takes."""

Point = tuple[int, int]


def middle(index: int) -> int:
    """Return the position of the middle of a column or a row."""
    return index * CELL + HALF_CELL


def cell_at(x: int, y: int) -> int:
    """Return the number of the cell that holds a point, counting row by row."""
    return y // CELL * COLUMNS + x // CELL


def cell_centre(cell: int) -> Point:
    """Return the middle of a cell."""
    row, column = divmod(cell, COLUMNS)
    return middle(column), middle(row)
