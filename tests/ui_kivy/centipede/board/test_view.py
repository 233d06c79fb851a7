"""The field can be drawn from a state alone."""

import pytest

from core.centipede.field import PIXEL, WIDTH
from core.registry.games import game_named
from tests.support.board import PLACE, drawn, is_like
from ui_kivy.centipede.board import palette
from ui_kivy.centipede.board.view import FieldView


@pytest.mark.parametrize("share", [0.25, 0.75])
def test_the_ship_is_drawn_where_it_is_without_the_application(share):
    game = game_named("centipede")
    state = game.rules.initial(game.rules.start(1, {})).working_copy()
    state.x = int(WIDTH * share)
    view = FieldView(PLACE, state)
    colour_at, field = drawn(lambda: view), view.field

    def wing(x):
        scale = field.width / WIDTH
        return field.x + (x + 1.5 * PIXEL) * scale, field.y + (state.y + PIXEL) * scale

    assert is_like(colour_at(wing(state.x)), palette.SHIP)
    assert is_like(colour_at(wing(WIDTH - state.x)), palette.ZONE)
