"""A copy from the replay viewer gives away nothing of a match that goes on."""

import pytest

from tests.support.collection import finished, hangman, madn, unfinished
from ui_kivy.replay.screen import ReplayScreen


def copy_from_the_start(ui, match):
    ui.app.navigator.replay(match)
    ui.tap("fork", "confirm")
    copy = ui.app.stack.layers[1].match
    ui.app.navigator.go_home()
    return ui.app.store.load(copy.id)


def future(match):
    """Play on in a fixed way, and return all that is seen on the way."""
    seen = []
    for _ in range(60):
        match.do(match.game.rules.choices(match.state)[0])
        if match.game.name == "centipede":
            match.advance(8)
        seen.append(match.game.view(match.state))
    return seen


@pytest.mark.parametrize("game", ["madn", "centipede"])
def test_a_copy_of_a_running_match_has_chance_of_its_own(ui, game):
    match = unfinished(ui.app.store, game)
    assert future(copy_from_the_start(ui, match)) != future(match.fork(0))


@pytest.mark.parametrize("game", ["madn", "centipede"])
def test_a_copy_of_a_finished_match_keeps_its_chance(ui, game):
    match = finished(ui.app.store, game)
    assert future(copy_from_the_start(ui, match)) == future(match.fork(0))


def test_ending_a_copy_is_no_way_round_it(ui):
    match = madn(ui.app.store)
    copy = match.fork(match.length, fresh=True)
    copy.end()
    assert future(copy_from_the_start(ui, copy)) != future(match.fork(0))


def test_a_running_word_cannot_be_copied_and_a_finished_one_can(ui):
    ui.app.navigator.replay(hangman(ui.app.store, finished=False))
    ui.tap("fork")
    assert (type(ui.front), ui.control("fork").dimmed) == (ReplayScreen, True)
    assert ("secret" in ui.toast, ui.app.store.count()) == (True, 1)
    assert copy_from_the_start(ui, hangman(ui.app.store)).length == 0
