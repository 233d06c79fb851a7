"""The ship follows the mouse, which is hidden and cannot hit anything while the game runs."""

import pytest

from tests.support.centipede_window import (
    count_down,
    frames,
    glide,
    is_paused,
    on_field,
    ship,
    start,
)
from tests.support.window import Window


def test_the_ship_follows_the_pointer_from_the_next_frame_on(ui):
    run = start(ui)
    x, y = ship(run)
    ui.hover(on_field(ui, x - 60, y))
    frames(ui)
    assert ship(run)[0] < x
    frames(ui, 10)
    assert ship(run) == pytest.approx((x - 60, y), abs=1)
    assert run.state.shots_fired == 0


@pytest.mark.parametrize("side", ["left", "right", "top", "bottom"])
def test_a_resting_mouse_that_capturing_pulls_into_the_window_does_not_steer(ui, side):
    run = start(ui)
    before = ship(run)
    right, top = Window.width - 1, Window.height - 1
    places = {"left": (0, 50), "right": (right, 50), "top": (50, top), "bottom": (50, 0)}
    Window.mouse_pos = places[side]
    frames(ui, 10)
    assert ship(run) == before


def test_the_button_fires_on_the_next_frame_and_the_ship_stays_with_the_pointer(ui):
    run = start(ui)
    y = ship(run)[1]
    glide(ui, on_field(ui, 40, y))
    ui.send_mouse("down", on_field(ui, 40, y))
    frames(ui)
    assert run.state.shots_fired == 1
    ui.send_mouse("move", on_field(ui, 30, y))
    frames(ui, 20)
    assert ship(run)[0] == pytest.approx(30, abs=1)
    ui.send_mouse("up", on_field(ui, 30, y))
    fired = run.state.shots_fired
    frames(ui, 40)
    assert run.state.shots_fired == fired


def test_the_pointer_is_hidden_and_held_only_while_playing(ui, monkeypatch):
    grabs = []
    monkeypatch.setattr(Window, "grab_mouse", lambda: grabs.append(True))
    monkeypatch.setattr(Window, "ungrab_mouse", lambda: grabs.append(False))
    start(ui)
    for step, playing in [
        (lambda: None, True),
        (lambda: ui.press("escape"), False),
        (lambda: ui.tap("continue"), True),
        (lambda: ui.press("f1"), False),
        (lambda: ui.press("escape"), True),
        (lambda: ui.set_focus(False), False),
        (lambda: ui.tap("home"), False),
    ]:
        step()
        assert (grabs[-1], Window.show_cursor) == (playing, not playing)


def test_the_right_button_pauses_before_another_tick(ui):
    run = start(ui)
    point = on_field(ui, 100, 240)
    ui.send_mouse("down", point, "right")
    ui.send_mouse("up", point, "right")
    frames(ui, 2)
    assert is_paused(ui)
    assert run.length == 0


def test_a_click_over_the_pause_button_fires(ui):
    run = start(ui)
    glide(ui, ui.control("pause").rect.centre)
    ui.tap("pause")
    frames(ui)
    assert not is_paused(ui)
    assert run.state.shots_fired == 1


def test_so_does_a_click_of_a_mouse_that_was_left_there_during_a_pause(ui):
    run = start(ui)
    button = ui.control("pause").rect.centre
    ui.press("escape")
    ui.hover(button)
    ui.press("escape")
    count_down(ui)
    ui.tap("pause")
    frames(ui)
    assert not is_paused(ui)
    assert run.state.shots_fired == 1


def test_clicks_that_go_on_into_the_pause_menu_do_not_end_the_game(ui):
    run = start(ui)
    ui.press("escape")
    ui.tap("end")
    ui.press("enter")
    assert is_paused(ui)
    assert not run.over


def test_a_pointer_on_fractions_of_pixels_gives_a_run_that_reloads_alike(ui):
    run = start(ui)
    glide(ui, on_field(ui, 100, 240))
    ui.mouse("down", on_field(ui, 100, 240))
    for step in range(200):
        ui.send_mouse("move", on_field(ui, 100.5 + step * 0.37, 230.499 + step % 3 * 0.001))
        frames(ui)
    ui.mouse("up", on_field(ui, 170, 230))
    ui.press("escape")
    frames(ui)
    assert run.state.shots_hit
    assert ui.app.store.load(run.id).state == run.state
