"""One finger, which SDL reports as a pointer that jumps and presses."""

import pytest

from tests.support.centipede_window import frames, glide, is_paused, on_field, ship, start


def test_the_ship_moves_as_far_as_the_finger_and_not_to_it(ui):
    run = start(ui)
    x, y = ship(run)
    ui.send_mouse("down", on_field(ui, 30, 100))
    frames(ui, 3)
    assert ship(run) == pytest.approx((x, y), abs=1)
    ui.send_mouse("move", on_field(ui, 36, 100))
    frames(ui)
    assert ship(run) == pytest.approx((x + 6, y), abs=1)
    ui.send_mouse("up", on_field(ui, 36, 100))
    frames(ui, 5)
    ui.send_mouse("down", on_field(ui, 200, 50))
    frames(ui)
    ui.send_mouse("move", on_field(ui, 180, 50))
    frames(ui, 5)
    ui.mouse("up", on_field(ui, 180, 50))
    assert ship(run) == pytest.approx((x - 14, y), abs=1)


def test_it_fires_from_the_next_frame_for_as_long_as_it_is_down(ui):
    run = start(ui)
    ui.send_mouse("down", on_field(ui, 30, 100))
    frames(ui)
    assert run.state.shots_fired == 1
    frames(ui, 60)
    fired = run.state.shots_fired
    ui.send_mouse("up", on_field(ui, 30, 100))
    frames(ui, 60)
    assert run.state.shots_fired == fired > 1


def test_the_ship_turns_round_as_soon_as_a_finger_that_went_too_far_does(ui):
    run = start(ui)
    ui.mouse("down", on_field(ui, 230, 100))
    ui.mouse("move", on_field(ui, 0, 100))
    frames(ui, 25)
    edge = ship(run)[0]
    ui.mouse("move", on_field(ui, 5, 100))
    frames(ui)
    ui.mouse("up", on_field(ui, 5, 100))
    assert ship(run)[0] == pytest.approx(edge + 5, abs=1)


@pytest.mark.parametrize("frames_between", [0, 1])
def test_a_jump_and_a_press_are_a_finger_even_after_the_mouse_was_used(ui, frames_between):
    run = start(ui)
    glide(ui, on_field(ui, 180, ship(run)[1]))
    frames(ui, 30)
    finger = on_field(ui, 20, 255)
    ui.hover(finger)
    frames(ui, frames_between)
    before = ship(run)
    ui.send_mouse("down", finger)
    frames(ui, 20)
    ui.mouse("up", finger)
    assert ship(run) == pytest.approx(before, abs=1)


def test_a_finger_reaches_pause_without_drawing_the_ship_there(ui):
    run = start(ui)
    before, button = ship(run), ui.control("pause").rect.centre
    ui.send_mouse("down", button)
    frames(ui, 6)
    ui.send_mouse("up", button)
    frames(ui)
    assert is_paused(ui)
    assert (ship(run), run.state.shots_fired) == (before, 0)
