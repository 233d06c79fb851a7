"""Shapes on screen. Their meshes are kept, which must never show."""

import pytest

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.element import Drawing

SHAPES = {
    "rounded_rect": lambda at: shapes.rounded_rect(Rect.around(at, 40, 30), 8, theme.WHITE),
    "frame": lambda at: shapes.frame(Rect(at[0] - 4, at[1] - 20, 30, 40), 8, 8, theme.WHITE),
    "disc": lambda at: shapes.disc(at, 20, theme.WHITE),
    "ring": lambda at: shapes.ring((at[0] + 12, at[1]), 12, 8, theme.WHITE),
    "line": lambda at: shapes.line([at, (at[0] + 20, at[1])], 8, theme.WHITE),
    "drawn icon": lambda at: icon("close", at, 20, theme.WHITE),
    "filled icon": lambda at: icon("star", at, 20, theme.WHITE),
}


def draw(ui, painter):
    ui.front.dismantle()
    ui.front.add(Drawing(ui.app.stack.viewport.area, lambda _rect: painter()))


@pytest.mark.parametrize("name", SHAPES)
def test_equal_shapes_each_land_in_their_own_place(ui, name):
    draw(ui, lambda: [SHAPES[name](at) for at in ((100, 100), (300, 200))])
    places = [(100, 100), (300, 200), (200, 150), (400, 300), (2, 2)]
    assert [ui.colour_at(at) == (1, 1, 1) for at in places] == [True, True, False, False, False]


def test_a_shape_that_was_drawn_in_a_small_window_is_sharp_in_a_large_one(ui):
    for size in ((320, 200), (1280, 800)):
        ui.resize(*size)
        draw(ui, lambda: shapes.disc((100, 100), 41, theme.WHITE))
    inside, outside, far = (ui.colour_at((x, 100)) for x in (140, 141, 200))
    assert (inside, outside) == (pytest.approx((1, 1, 1), abs=0.05), pytest.approx(far, abs=0.05))
