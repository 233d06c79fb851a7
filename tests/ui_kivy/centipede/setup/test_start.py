"""The start screen, and picking up a run that was left."""

from tests.support.centipede_window import count_down, frames, is_paused, start
from ui_kivy.centipede.board import sounds


def test_the_autopilot_plays_behind_the_start_screen_silent_and_unsaved(ui):
    ui.tap("new centipede")
    ui.heard.clear()
    ui.wait_until(lambda: ui.front.demo.score)
    assert ui.heard == []
    assert ui.app.store.count() == 0


def test_the_chosen_difficulty_is_played_and_remembered(launch):
    ui = launch()
    ui.tap("new centipede")
    ui.choose("difficulty", "hard")
    ui = launch()
    ui.tap("new centipede", "start")
    assert ui.front.match.state.started.difficulty == "hard"


def test_a_run_resumes_as_it_stood_paused_and_counts_down(launch):
    ui = launch()
    left = start(ui)
    ui.key_down("left")
    frames(ui, 40)

    ui = launch()
    ui.tap("new centipede", "resume")
    frames(ui, 3, 1)
    assert is_paused(ui)
    ui.heard.clear()
    ui.tap("continue")
    run = ui.front.match
    count_down(ui)
    assert ui.heard == [sounds.COUNT] * 3 + [sounds.GO]
    assert (run.length, run.state) == (40, left.state)
    frames(ui)
    assert (run.length, run.state.x) == (41, left.state.x)


def test_the_autopilot_rests_after_a_minute_until_someone_is_back(ui):
    ui.tap("new centipede")
    ui.wait(61, frame=1)
    resting = ui.front.demo
    ui.wait(1)
    assert ui.front.demo is resting
    ui.press("tab")
    ui.wait()
    assert ui.front.demo.tick > resting.tick
