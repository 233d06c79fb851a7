"""Correcting who played, from the replay viewer."""

from tests.support.store import won, word


def scores(ui, game):
    return [score.name for score in ui.app.store.high_scores(game)]


def test_a_seat_goes_to_somebody_else_in_the_scores_and_the_move_list(ui):
    word(ui.app.store, "Opa")
    ui.app.navigator.replay(won(ui.app.store, "Oma"))
    ui.tap("correct")
    assert [one.name for one in ui.front.controls if "name" in one.name] == ["name yellow"]
    ui.tap("name yellow", "person Opa", "done")
    assert scores(ui, "madn") == ["Opa"]
    ui.wait_until(lambda: not ui.front.playhead.reading)
    moves = " ".join(line.text for line in ui.front.playhead.lines)
    assert "Opa" in moves
    assert "Oma" not in moves


def test_a_run_gets_a_name_and_loses_it_again(ui):
    run = ui.app.store.new("centipede", {})
    run.end()
    ui.app.navigator.replay(run)
    ui.tap("correct", "name", "new", "key o", "done")
    assert scores(ui, "centipede") == ["O"]
    ui.tap("name", "nobody")
    assert scores(ui, "centipede") == ["Player"]


def test_a_match_of_computers_has_nobody_to_correct(ui):
    ui.app.navigator.replay(ui.app.store.new("madn", {"players": ["yellow:clever", "red:random"]}))
    ui.tap("correct")
    assert ui.toast == "Only computers played this match."
