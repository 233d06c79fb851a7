"""Where the board and the panels go on the play screen."""

from math import ceil
from typing import NamedTuple

from core.madn.board import STAR, Board, Colour
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect

_SMALLEST_PLAQUE = 200
_LARGEST_PLAQUE = 250


class Arrangement(NamedTuple):
    """The ordinary play screen: the board, with the panels beside or below it."""

    board: Rect
    card: Rect
    players: Rect
    player_columns: int
    log: Rect
    buttons: Rect


def upright_screen(body: Rect, players: int) -> Arrangement:
    """Arrange a screen that everyone sees from the same side."""
    if body.is_wide:
        body = body.centred(body.height + 660, body.height)
        board, side = body.cut_left(min(body.height, body.width - 460), theme.MARGIN)
        roomy = side.height >= 660
        columns = 1 if players <= (4 if roomy else 3) else 2
        card_height = 190 if roomy else 156
    else:
        board, side = body.cut_top(min(body.width, body.height - 376), theme.GAP)
        side = side.centred(max(board.height, 592), side.height)
        columns, card_height = (2 if players in (2, 4) else 3), 136
    card, side = side.cut_top(card_height, theme.GAP)
    buttons, side = side.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
    row_height = 60 if body.is_wide else 56
    seats, log = side.cut_top(ceil(players / columns) * row_height - 8, theme.GAP)
    return Arrangement(board.fit(), card, seats, columns, log, buttons)


def flat_board(body: Rect, board: Board) -> Layout:
    """Place the board in the middle of a screen lying flat, with room for plaques at both ends."""
    long, short = max(body.width, body.height), min(body.width, body.height)
    side = min(short, long - 2 * (_SMALLEST_PLAQUE + theme.GAP))
    return Layout(board, body.centred(side, side), board == STAR and body.height > body.width)


def plaque(body: Rect, layout: Layout, colour: Colour) -> tuple[Rect, int]:
    """Return the square beside a colour's yard, and the angle that makes it face outwards."""
    board = layout.rect
    side = min(max(board.x - body.x, board.y - body.y) - theme.GAP, _LARGEST_PLAQUE)
    yard = layout.yard(colour)
    across, down = (_side_of(yard[axis] - board.centre[axis]) for axis in (0, 1))
    beyond, within = (board.width + side) / 2 + theme.GAP, (board.width - side) / 2
    x, y = board.centre
    if body.width >= body.height:
        centre = x + across * beyond, y + down * within
    else:
        centre = x + across * within, y + down * beyond
    angle = {-1: 180, 1: 0}.get(down, -90 * across)
    return Rect.around(centre, side, side), angle


def _side_of(offset: float) -> int:
    return 0 if abs(offset) < 1 else 1 if offset > 0 else -1
