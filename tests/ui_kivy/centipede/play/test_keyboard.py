"""Steering, firing and pausing with the keys."""

import pytest

from core.centipede.inputs import FIRE, LEFT
from tests.support.centipede_window import (
    count_down,
    frames,
    is_paused,
    ship,
    start,
    stored_inputs,
)


@pytest.mark.parametrize("keys", [("left", "right", "up", "down"), ("a", "d", "w", "s")])
def test_each_key_moves_the_ship_its_way_on_the_next_frame_until_it_is_let_go(ui, keys):
    run = start(ui)
    for key, way in zip(keys, [(-1, 0), (1, 0), (0, -1), (0, 1)], strict=True):
        before = ship(run)
        ui.key_down(key)
        frames(ui)
        moved = ship(run)
        assert tuple((b > a) - (b < a) for a, b in zip(before, moved, strict=True)) == way
        assert ui.front.view.state == run.state
        ui.key_up(key)
        frames(ui, 2)
        assert ship(run) == moved


def test_a_tap_shorter_than_a_frame_fires_one_shot(ui):
    run = start(ui)
    ui.press("space")
    frames(ui)
    assert run.state.shots_fired == 1
    frames(ui, 40)
    assert run.state.shots_fired == 1


def test_a_tap_during_the_countdown_is_not_kept_for_later(ui):
    run = ui.app.store.new("centipede", {})
    ui.app.navigator.play(run)
    ui.press("space")
    count_down(ui)
    frames(ui)
    assert (run.length, run.state.shots_fired) == (1, 0)


def test_fire_held_for_five_seconds_stores_two_changes(ui):
    run = start(ui)
    for _ in range(100):
        # The keyboard repeats a key that is held.
        ui.key_down("space")
        frames(ui, 3)
    ui.key_up("space")
    frames(ui, 30)
    assert stored_inputs(ui, run) == [FIRE, 0]
    assert run.state.shots_fired > 1


def test_a_key_released_without_the_focus_is_not_stuck(ui):
    run = start(ui)
    ui.key_down("left")
    frames(ui, 3)
    ui.set_focus(False)
    frames(ui, 5)
    assert is_paused(ui)
    assert run.length == 3
    left_at = ship(run)
    ui.set_focus(True)
    ui.press("enter")
    count_down(ui)
    frames(ui, 10)
    assert (run.length, ship(run)) == (13, left_at)


@pytest.mark.parametrize("key", ["escape", "p"])
def test_a_pause_stops_time_and_puts_everything_on_disk(ui, key):
    run = start(ui)
    frames(ui, 7)
    ui.press(key)
    frames(ui, 5)
    assert is_paused(ui)
    assert run.length == ui.app.store.load(run.id).length == 7


@pytest.mark.parametrize("letters", ["qd", "фв"], ids=["French", "Russian"])
def test_steering_goes_by_the_place_of_a_key(ui, letters):
    run = start(ui)
    for letter, place, way in zip(letters, "ad", (-1, 1), strict=True):
        before = ship(run)[0]
        ui.strike(letter, place)
        frames(ui)
        assert (ship(run)[0] - before) * way > 0


def test_the_french_a_does_not_steer_and_the_russian_p_pauses(ui):
    run = start(ui)
    ui.strike("a", "q")
    frames(ui)
    assert run.state.input == 0
    ui.strike("з", "p")
    assert is_paused(ui)


def test_after_a_pause_just_the_keys_that_are_down_count(ui):
    run = start(ui)
    ui.key_down("up")
    ui.key_down("space")
    ui.press("escape")
    ui.key_up("up")
    ui.key_down("left")
    ui.press("escape")
    count_down(ui)
    frames(ui)
    assert run.state.input == LEFT | FIRE
    ui.resize(800, 480)
    frames(ui)
    assert run.state.input == LEFT | FIRE
    ui.key_up("left")
    frames(ui)
    assert run.state.input == FIRE


def test_a_key_held_from_play_does_not_wander_through_the_pause_menu(ui):
    start(ui)
    ui.key_down("down")
    ui.press("escape")
    ui.key_down("down")
    assert ui.front.focused_control().name == "continue"


def test_the_screensaver_waits_for_a_pause(ui):
    start(ui)
    assert not ui.allows_screensaver
    ui.press("escape")
    assert ui.allows_screensaver
