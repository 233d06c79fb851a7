"""Input that comes twice, late or for too long counts once."""

import pytest

from tests.support.playing import begin, settle
from ui_kivy.madn.play.director import PACES, Activity


@pytest.mark.parametrize("pace", PACES)
@pytest.mark.parametrize("gap", [0, 0.15, 0.35])
def test_a_double_tap_on_the_die_rolls_once(ui, pace, gap):
    ui.app.settings.pace = pace
    match = begin(ui)
    ui.tap("die")
    ui.wait(gap)
    ui.tap("die")
    settle(ui)
    assert match.state.rolls == 1


@pytest.mark.parametrize("pace", PACES)
def test_a_late_tap_never_rolls_for_the_next_person(ui, pace):
    ui.app.settings.pace = pace
    match = begin(ui)
    ui.tap("die")
    ui.wait_until(lambda: ui.front.director.activity is Activity.ASKING)
    ui.wait(0.3)
    ui.tap("die")
    assert (match.state.turn, match.state.rolls) == (1, 1)
    settle(ui)
    ui.tap("die")
    assert match.state.rolls == 2


def test_a_held_space_rolls_once(ui):
    match = begin(ui)
    for _repeat in range(10):
        ui.key_down("space")
        ui.wait(0.5)
    assert match.state.rolls == 1


def test_a_resting_finger_does_not_roll_as_it_lifts(ui):
    match = begin(ui)
    die = ui.control("die").rect.centre
    ui.mouse("down", die)
    settle(ui)
    ui.mouse("up", die)
    assert match.state.rolls == 1


def test_a_right_click_does_not_roll(ui):
    match = begin(ui)
    ui.tap_at(ui.control("die").rect.centre, "right")
    assert match.length == 0
