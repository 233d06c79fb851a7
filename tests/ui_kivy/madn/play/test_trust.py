"""Nothing at the table happens behind anyone's back."""

import pytest

from tests.support.playing import begin, labels, pieces, roll, settle, square, stored
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.madn.play.director import Activity
from ui_kivy.madn.play.screen import PlayScreen
from ui_kivy.toolkit.widgets.dialog import Message

TWO_MOVES = [5, 10, 42, 43]
THREE = ["yellow:human:Oma", "blue:human:Opa", "green:random"]


def resumed(ui, match, *commands):
    for command in commands:
        match.do(command)
    ui.app.navigator.play(match, resumed=True)
    settle(ui)
    return match


def given(ui, players, **position):
    options = {"players": players, "position": position, "turn": "yellow", "dice": "manual"}
    return ui.app.store.new("madn", options)


def one_roll_of_red_after_a_choice_of_yellow(match):
    if not match.can_undo() or match.state.phase != "roll":
        return False
    choice = match.state_at(match.timeline.undo_position(True))
    return (choice.turn, match.state.roller, match.state.rolls - choice.rolls) == (0, 1, 1)


def test_taking_back_ones_own_move_asks_nothing_and_redo_lasts_until_the_next_move(ui):
    match = begin(ui, yellow=TWO_MOVES)
    resumed(ui, match, "roll 3", "move 5")
    assert "redo" not in [control.name for control in ui.front.controls]
    ui.tap("undo")
    assert (type(ui.front), pieces(match)) == (PlayScreen, TWO_MOVES)
    resumed(ui, stored(ui, match))
    ui.tap("redo")
    assert pieces(stored(ui, match)) == [8, 10, 42, 43]
    ui.press("ctrl+z")
    settle(ui)
    ui.tap_at(square(ui, 10))
    settle(ui)
    ui.press("ctrl+y")
    assert "Nothing has been taken back" in ui.toast
    assert ui.app.store.verify() == []


def test_taking_back_another_persons_turn_says_what_will_go_and_asks(ui):
    match = ui.app.store.new("madn", {"players": ["yellow:human:Oma", "red:human:Opa"]}, seed=1)
    while not one_roll_of_red_after_a_choice_of_yellow(match):
        match.do(match.suggest("clever"))
    choice = match.state_at(match.timeline.undo_position(True))
    before = resumed(ui, match).state

    ui.tap("undo")
    assert isinstance(ui.front, Message)
    assert "back to Oma. That takes back 1 roll, and what Opa played" in ui.front.content
    ui.press("enter")
    assert match.state == before
    ui.tap("undo", "confirm")
    assert match.state == choice


def test_a_finished_place_is_never_taken_back(ui):
    match = given(ui, THREE, yellow=[47, 49, 50, 51], blue=[-1] * 4, green=[-1] * 4)
    resumed(ui, match, "roll 1", "move 47")
    assert ui.control("undo").dimmed
    for attempt in (
        lambda: ui.tap("undo"),
        lambda: ui.press("ctrl+z"),
        lambda: ui.tap("menu", "undo"),
    ):
        attempt()
        assert (ui.toast, match.state.done) == (
            "A place that has been won cannot be taken back.",
            (0,),
        )


def test_when_only_computers_are_left_the_result_is_one_tap_away(ui):
    players = ["yellow:human:Oma", "blue:clever", "green:random"]
    match = given(ui, players, yellow=[47, 49, 50, 51], blue=[-1] * 4, green=[-1] * 4)
    resumed(ui, match)
    assert "skip" not in [control.name for control in ui.front.controls]
    roll(ui, 1)
    ui.tap("skip")
    ui.wait_until(lambda: match.over and isinstance(ui.front, EndingScreen))
    assert (len(stored(ui, match).state.done), ui.app.store.verify()) == (2, [])


def test_a_match_of_computers_can_be_skipped_and_the_skip_called_off(ui):
    match = begin(ui, players=["yellow:clever", "red:random"])
    ui.tap("skip", "close")
    assert not match.over
    ui.tap("menu", "skip")
    ui.wait_until(lambda: isinstance(ui.front, EndingScreen))
    assert match.over


@pytest.mark.parametrize(
    ("yellow", "options", "face", "note"),
    [
        (TWO_MOVES, {"red": [-1, -1, -1, 28], "must_capture": True}, 3, "Capturing is compulsory."),
        ([-1, 0, 10, 43], {}, 3, "A has to be cleared."),
        ([-1, 5, 10, 43], {}, 6, "A 6 brings a piece out."),
        ([5, 41, 42, 43], {"red": [-1, -1, -1, 28], "must_capture": True}, 3, ""),
    ],
)
def test_a_move_that_a_rule_forces_says_which(ui, yellow, options, face, note):
    begin(ui, yellow=yellow, **options)
    ui.tap_at(ui.front.card.faces[face].centre)
    ui.wait_until(lambda: ui.front.director.activity is Activity.THINKING)
    assert ui.front.card.prompt.note == note


def test_a_hint_gives_its_reason(ui):
    begin(ui, yellow=TWO_MOVES, red=[-1, -1, -1, 33])
    roll(ui, 3)
    ui.tap("hint")
    assert ui.toast == "Move the highlighted piece: it captures Opa."


def test_in_table_mode_the_hint_is_on_the_card_that_faces_the_player(ui):
    ui.app.settings.table_mode = True
    begin(ui, yellow=TWO_MOVES, red=[-1, -1, -1, 33])
    settle(ui)
    ui.press("3")
    settle(ui)
    ui.tap("hint")
    assert ui.front.card.reason == "This one captures Opa."
    assert ui.app.toasts.current is None


@pytest.mark.parametrize("pace", ["calm", "fast"])
def test_the_real_dies_faces_invite_a_tap_exactly_when_it_is_taken(ui, pace):
    ui.app.settings.pace = pace
    match = begin(ui, yellow=[5, 41, 42, 43], red=[5, 41, 42, 43])
    ui.tap_at(ui.front.card.faces[2].centre)
    ui.wait_until(lambda: match.state.turn == 1 and ui.front.card.faces)
    pip = ui.front.card.faces[2].centre
    waiting, length = ui.colour_at(pip), match.length
    ui.tap_at(pip)
    assert (ui.front.card.prompt.inviting, match.length) == (False, length)
    ui.wait_until(lambda: ui.front.card.prompt.inviting)
    assert sum(ui.colour_at(pip)) > 2 * sum(waiting)
    ui.tap_at(pip)
    assert match.length == length + 1


def test_a_copy_is_labelled_in_play_and_in_the_replay(ui):
    match = begin(ui)
    assert "MÄDN" in labels(ui)
    ui.app.navigator.play(match.fork(0))
    assert "MÄDN (Copy, does not count)" in labels(ui)
    ui.tap("history")
    assert "MÄDN (Copy, does not count) · Replay" in labels(ui)
