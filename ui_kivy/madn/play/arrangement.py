"""Where the board and the panels go on the play screen."""

from math import ceil
from typing import NamedTuple

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect


class Arrangement(NamedTuple):
    """The ordinary play screen: the board, with the panels beside or below it."""

    board: Rect
    card: Rect
    players: Rect
    player_columns: int
    log: Rect
    buttons: Rect


def arrange(body: Rect, players: int) -> Arrangement:
    """Arrange the screen when it is not in table mode, for a wide window or a tall one."""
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
