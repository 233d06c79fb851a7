"""The end of a run: its score, a name, the list, and another go."""

from tests.support.centipede_window import frames, lose, start
from tests.support.playing import labels
from ui_kivy.centipede.play.game_over import GameOverDialog
from ui_kivy.replay.screen import ReplayScreen


def scores(ui, difficulty="normal"):
    return [(s.name, s.points) for s in ui.app.store.high_scores("centipede", difficulty)]


def test_the_first_score_is_a_record_and_is_named_on_screen(ui):
    run = lose(ui)
    assert "Game over: new high score!" in labels(ui)
    ui.tap("name", "new", "key o", "key m", "key a", "done")
    assert scores(ui) == [("Oma", run.state.score)]
    assert scores(ui, "hard") == []


def test_playing_again_begins_a_new_run_under_the_same_name(ui):
    run = lose(ui)
    ui.tap("name", "new", "key o", "done", "again")
    again = ui.front.match
    assert again.id != run.id
    assert (again.length, again.state.name, again.state.lives) == (0, "O", 3)


def test_a_game_ended_from_the_menu_with_a_lower_score_is_no_record(ui):
    lose(ui)
    run = start(ui, ui.app.store.new("centipede", {}))
    ui.press("escape")
    ui.tap("end", "confirm")
    frames(ui, 3)
    assert "Game over" in labels(ui)
    assert ui.app.store.load(run.id).over


def test_fire_that_is_still_held_does_not_restart(ui):
    start(ui)
    ui.key_down("space")
    run = lose(ui)
    ui.key_down("space")
    assert ui.app.stack.layers[1].match is run


def test_a_high_score_opens_its_replay_and_watching_adds_no_second_one(ui):
    run = lose(ui)
    before = scores(ui)
    ui.press("escape")
    ui.tap("scores")
    ui.tap_at(ui.control("list").row_rect(0).centre)
    assert isinstance(ui.front, ReplayScreen)
    assert ui.front.match.id == run.id
    for _ in range(2):
        ui.press("end", "shift+left", "space")
        ui.wait_until(lambda: not ui.front.playhead.playing)
        assert ui.front.stage.view.state.over
    assert scores(ui) == before
    assert len(before) == ui.app.store.count() == 1


def test_a_name_typed_at_once_keeps_the_letters_that_also_steer(ui):
    run = lose(ui)
    for letter in "sarah":
        ui.strike(letter, letter)
    ui.press("enter")
    assert scores(ui) == [("sarah", run.state.score)]


def test_a_key_still_held_from_play_types_nothing(ui):
    run = start(ui)
    ui.key_down("a")
    run.end()
    ui.wait_until(lambda: isinstance(ui.front, GameOverDialog), frame=0.5)
    dialog = ui.front
    ui.key_down("a")
    ui.type("a")
    assert ui.front is dialog
    ui.strike("d", "d")
    ui.key_down("a")
    ui.type("a")
    assert ui.front.value == "d"


def test_the_next_person_plays_and_the_score_stays_with_whoever_made_it(ui):
    run = lose(ui)
    ui.tap("name", "new", "key p", "done")
    assert ui.control("again").action.label == "P again"
    ui.strike("l", "l")
    assert isinstance(ui.front, GameOverDialog)
    ui.tap("next", "new", "key l", "done")
    assert (ui.front.match.state.name, ui.front.match.length) == ("L", 0)
    assert scores(ui) == [("P", run.state.score)]
