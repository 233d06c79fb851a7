"""The game runs at the same speed on every screen."""

import pytest

from tests.support.centipede_window import frames, start


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_ten_seconds_are_600_ticks_and_a_stall_is_not_made_up(ui, rate):
    run = start(ui)
    frames(ui, 10 * rate, 1 / rate)
    assert run.length == 600
    frames(ui, 1, 2)
    assert run.length == 601
    frames(ui, rate, 1 / rate)
    assert run.length == 661


def test_jittering_frames_at_60_hertz_get_one_tick_each(ui):
    run = start(ui)
    for frame, milliseconds in enumerate([20, 19, 13, 14.7] * 5, 1):
        frames(ui, 1, milliseconds / 1000)
        assert run.length == frame
