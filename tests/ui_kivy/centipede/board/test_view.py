"""The field can be drawn from a state alone."""

import pytest

from core.centipede.field import COLUMNS, PIXEL, WIDTH
from core.centipede.mushroom import POISONED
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


@pytest.mark.parametrize("change", ["hit", "poison", "gone", "lower", "level"])
def test_mushrooms_that_have_changed_look_as_if_drawn_afresh(change):
    game = game_named("centipede")
    before = game.rules.initial(game.rules.start(1, {}))
    after, cells = before.working_copy(), bytearray(before.mushrooms)
    cell = next(cell for cell, hits in enumerate(cells) if hits)
    cells[cell] = {"hit": 1, "poison": cells[cell] | POISONED, "gone": 0}.get(change, cells[cell])
    after.mushrooms = bytes(COLUMNS) + cells[:-COLUMNS] if change == "lower" else bytes(cells)
    after.level += change == "level"

    def mushrooms(*states):
        view = FieldView(PLACE, states[0])
        drawn(lambda: view)
        for state in states[1:]:
            view.show(state)
        return list(view._mushrooms._mesh.vertices)

    assert mushrooms(before, after) == mushrooms(after) != mushrooms(before)
