"""A control answers as the finger comes down, however long its action will take."""

import pytest

from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile
from ui_kivy.toolkit.widgets.choices import Choice, Switch
from ui_kivy.toolkit.widgets.rows import Rows

PLACE = Rect(100, 100, 400, 200)
FINGER, OTHER_OPTION, OTHER_ROW = (130, 130), (470, 130), (130, 230)


def nothing(*_arguments):
    pass


def rows(on_select=nothing):
    return Rows(PLACE, "", 3, 50, nothing, on_select)


CONTROLS = {
    "button": lambda: Button(PLACE, Action("", "", nothing)),
    "covered tile": lambda: Tile(
        PLACE, Action("", "", nothing), lambda rect: shapes.block(rect, theme.GOOD)
    ),
    "switch": lambda: Switch(PLACE, "", ("", ""), False, nothing),
    "choice": lambda: Choice(PLACE, "", {1: "", 2: "", 3: ""}, 2, nothing),
    "rows": rows,
}


def alone(ui, control):
    """Show only this control, and return what tells where it looks different since."""
    ui.front.dismantle()
    ui.front.add(control)
    before = {point: ui.colour_at(point) for point in (FINGER, OTHER_OPTION, OTHER_ROW)}
    return lambda: [point for point, colour in before.items() if ui.colour_at(point) != colour]


@pytest.mark.parametrize("kind", CONTROLS)
def test_it_lights_up_under_the_finger_until_that_is_called_off(ui, kind):
    control = CONTROLS[kind]()
    lit = alone(ui, control)
    ui.mouse("down", FINGER)
    assert FINGER in lit()
    control.call_off()
    ui.mouse("up", FINGER)
    assert lit() == []


def test_a_choice_lights_up_the_option_that_lifting_would_choose(ui):
    choice = CONTROLS["choice"]()
    lit = alone(ui, choice)
    ui.mouse("down", FINGER)
    ui.mouse("move", OTHER_OPTION)
    assert lit() == [OTHER_OPTION]
    ui.mouse("up", OTHER_OPTION)
    assert choice.value == 3


def test_a_row_goes_dark_once_the_finger_drags(ui):
    lit = alone(ui, rows())
    ui.mouse("down", FINGER)
    assert lit() == [FINGER, OTHER_OPTION]
    ui.mouse("move", OTHER_ROW)
    assert lit() == []
    ui.mouse("up", OTHER_ROW)


def test_a_row_that_cannot_be_chosen_stays_dark(ui):
    lit = alone(ui, rows(on_select=None))
    ui.mouse("down", FINGER)
    assert lit() == []
    ui.mouse("up", FINGER)
