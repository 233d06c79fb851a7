"""The replay viewer."""

import pytest

from tests.support.playing import stored
from tests.support.scenes import played


@pytest.fixture
def match(ui):
    players = ["yellow:human:Oma", "red:human:Opa"]
    match = played(ui.app.store.new("madn", {"players": players}, seed=3), 150)
    ui.tap("matches", "replay")
    return match


def shown(ui):
    """Return the step, having checked that the board shows it."""
    head = ui.front.playhead
    assert ui.front.stage.position == ui.front.match.state_at(head.position).pieces_by_colour
    return head.step


def test_keys_and_buttons_step_and_jump_within_the_match(ui, match):
    last = ui.front.playhead.last
    keys = [("left", 0), ("right", 1), ("shift+right", 11), ("end", last), ("right", last)]
    for key, step in [*keys, ("home", 0)]:
        ui.press(key)
        assert shown(ui) == step
    for button, step in [("next", 1), ("last", last), ("previous", last - 1), ("first", 0)]:
        ui.tap(button)
        assert shown(ui) == step


def test_the_scrubber_marks_and_move_list_seek_in_silence(ui, match):
    head, scrubber = ui.front.playhead, ui.control("scrubber")
    ui.tap_at(ui.control("moves").row_rect(4).centre)
    assert shown(ui) == 4
    y = scrubber.rect.centre[1]
    ui.drag((scrubber.x_of(5), y), (scrubber.x_of(40), y))
    assert shown(ui) == 40
    ui.tap("first", "next-mark")
    assert shown(ui) == head.marks[0]
    ui.tap("last", "previous-mark")
    assert shown(ui) == max(mark for mark in head.marks if mark < head.last)
    ui.wait(2)
    assert ui.heard == []


@pytest.mark.parametrize(("keys", "speed"), [("", 1), ("---", 0.25), ("+++++", 16)])
def test_autoplay_runs_at_the_set_speed_until_it_is_paused(ui, match, keys, speed):
    ui.type(keys)
    ui.press("space")
    ui.wait(4, frame=0.2)
    ui.press("space")
    ui.wait(2, frame=0.2)
    assert ui.front.playhead.speed == speed
    assert shown(ui) == pytest.approx(4 * 0.9 * speed, abs=1)


def test_watching_to_the_end_twice_writes_nothing_and_scores_once(ui):
    players = ["yellow:human:Oma", "red:human:Opa"]
    match = played(ui.app.store.new("madn", {"players": players}), 10_000)
    scores = ui.app.store.high_scores("madn")
    ui.tap("matches", "replay")
    for _viewing in range(2):
        ui.press("end", "left", "left", "space")
        ui.wait_until(lambda: not ui.front.playhead.playing)
        assert shown(ui) == ui.front.playhead.last
    ui.tap("fork")
    assert "over" in ui.toast
    assert stored(ui, match).timeline.version == match.timeline.version
    assert ui.app.store.high_scores("madn") == scores
    assert [score.points for score in scores] == [1]


def test_continue_from_here_asks_and_leaves_the_original_alone(ui, match):
    ui.press("shift+right", "shift+right")
    position = ui.front.playhead.position
    ui.tap("fork")
    assert ui.app.store.count() == 1
    ui.tap("confirm")
    assert ui.front.match.id != match.id
    assert ui.front.board.position == match.state_at(position).pieces_by_colour
    assert ui.front.match.length == position
    assert stored(ui, match).timeline.version == match.timeline.version


def test_help_shows_the_viewers_keys_and_not_another_games_rules(ui, written):
    ui.app.navigator.replay(ui.app.store.new("hangman", {}))
    ui.press("f1")
    assert "Watching a replay" in written
