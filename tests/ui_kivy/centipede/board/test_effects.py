"""Sounds, and what reduced motion leaves out."""

import pytest

from tests.support.centipede_rules import fly
from tests.support.centipede_window import LASTING, doomed, frames, lose, start
from ui_kivy.centipede.board.sounds import CUE_SOUNDS


def test_a_shot_a_kill_and_a_new_level_are_heard(ui):
    flown = ui.app.store.new("centipede", LASTING, seed=1)
    while flown.state.level == 1:
        fly(flown, 30)
    flown.flush()
    cleared = next(cue.tick for cue in flown.cues(0, flown.length) if cue.kind == "level")
    run = start(ui, flown.fork(cleared - 1))
    ui.key_down("space")
    frames(ui, 60)
    assert run.state.level == 2
    assert {CUE_SOUNDS["shot"], CUE_SOUNDS["head"], CUE_SOUNDS["level"]} <= set(ui.heard)


def test_the_last_hit_and_the_game_over_are_heard_once(ui):
    lose(ui)
    assert [ui.heard.count(CUE_SOUNDS[kind]) for kind in ("death", "over")] == [1, 1]


@pytest.mark.parametrize("reduced", [False, True])
def test_a_death_flashes_the_field_unless_motion_is_reduced(ui, reduced):
    ui.app.settings.reduced_motion = reduced
    run = start(ui, doomed(ui))
    field = ui.front.view.field

    def ground():
        # The darkest of several places, as a creature may be on any one of them.
        pixels, width = ui.pixels(), int(ui.app.stack.viewport.width)
        across = range(int(field.x) + 10, int(field.right) - 10, 7)
        places = (ui.app.stack.viewport.to_parent(x, field.y + 60) for x in across)
        return min(pixels[4 * (int(y) * width + int(x))] for x, y in places)

    before = ground()
    frames(ui, 10)
    assert run.over
    assert (ground() == before) is reduced


def test_with_reduced_motion_the_start_screen_stands_still(ui):
    ui.tap("new centipede", "settings", "reduced_motion", "done")
    before = ui.front.demo
    frames(ui, 10)
    assert ui.front.demo is before
