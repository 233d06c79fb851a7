"""The board can be drawn from a state alone."""

import pytest

from core.registry.games import game_named
from tests.support.board import PLACE, drawn, is_like
from ui_kivy.madn.board.geometry import Layout
from ui_kivy.madn.board.view import BoardView
from ui_kivy.toolkit import theme


@pytest.mark.parametrize(("taken", "free"), [(3, 7), (7, 3)])
def test_a_piece_is_drawn_on_its_square_without_the_application(taken, free):
    game = game_named("madn")
    position = {"yellow": [-1, -1, -1, -1], "red": [-1, -1, -1, taken]}
    options = {"players": ["yellow:human", "red:human"], "position": position, "turn": "red"}
    state = game.rules.initial(game.rules.start(1, options))
    layout = Layout(state.table.board, PLACE)
    colour_at = drawn(lambda: BoardView(layout, state.pieces_by_colour))
    assert is_like(colour_at(layout.point("red", taken)), theme.PLAYER_COLOURS["red"])
    assert is_like(colour_at(layout.point("red", free)), theme.PAPER)
