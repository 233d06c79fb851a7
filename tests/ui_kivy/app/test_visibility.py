"""A window that is hidden or minimised."""

import pytest

from tests.support.centipede_window import is_paused, start


@pytest.mark.parametrize(
    ("away", "back"),
    [("on_hide", "on_show"), ("on_minimize", "on_restore"), ("on_minimize", "on_maximize")],
)
def test_it_draws_nothing_and_plays_no_demo_until_it_is_back(ui, away, back):
    ui.tap("new centipede")
    ui.tell(away)
    ui.wait(1)
    assert ui.front.demo.tick == 0
    ui.tell(back)
    ui.wait(1)
    assert ui.front.demo.tick > 0

    before = ui.pixels()
    ui.tell(away)
    ui.press("escape")
    assert ui.pixels() == before
    assert ui.tell("on_flip"), "the buffers were swapped"
    ui.tell(back)
    assert ui.pixels() != before


def test_a_run_pauses(ui):
    start(ui)
    ui.tell("on_hide")
    assert is_paused(ui)
