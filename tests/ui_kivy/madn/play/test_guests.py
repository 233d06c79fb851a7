"""A MÄDN match in the window while guests play in it."""

import pytest

from ui_kivy.madn.play.director import Activity

ONE_MOVE = {"yellow": [5, 41, 42, 43], "red": [7, 41, 42, 43]}


def table(ui, yellow="human:Oma"):
    """Red, a guest, is to roll a real die."""
    options = {"players": [f"yellow:{yellow}", "red:human:Papa"], "dice": "manual"}
    match = ui.app.store.new("madn", options | {"position": ONE_MOVE, "turn": "red"}, seed=1)
    ui.app.navigator.play(match)
    ui.tap("invite", "close")
    ui.service.join(match, "red")
    ui.wait()
    return match


def stored_length(ui, match):
    return ui.app.store.load(match.id).length


def activities_during(ui, seconds):
    seen = []
    for _ in range(seconds * 20):
        ui.wait()
        if ui.front.director.activity not in seen[-1:]:
            seen.append(ui.front.director.activity)
    return seen


def test_the_window_plays_nothing_for_a_guest_not_even_a_forced_move(ui):
    match = table(ui)
    ui.service.play(match, "roll 2")
    ui.wait(10)
    ui.press("1")
    ui.tap("board")
    assert (match.length, stored_length(ui, match)) == (1, 1)


def test_a_guests_turn_is_animated_like_any_other(ui):
    match = table(ui)
    ui.service.play(match, "roll 2", "move 7")
    assert activities_during(ui, 4) == [Activity.TUMBLING, Activity.MOVING, Activity.ASKING]
    assert match.state.player.colour == "yellow"


def test_a_guests_move_is_read_once(ui, monkeypatch):
    match = table(ui)
    reads, read = [], match.journal.read
    monkeypatch.setattr(match.journal, "read", lambda at: reads.append(read(at)) or reads[-1])
    ui.service.play(match, "roll 2")
    ui.wait(2)
    assert (match.length, sum(map(len, reads))) == (1, 1)


def test_the_window_jumps_when_it_is_far_behind(ui):
    match = table(ui)
    ui.service.play(match, "roll 2", "move 7", "roll 1", "move 5", "roll 2", "move 9")
    ui.wait()
    assert (match.length, ui.front.director.activity) == (6, Activity.ASKING)


def test_the_host_can_play_a_guests_turn_and_the_next_is_the_guests_again(ui):
    match = table(ui)
    ui.tap("die", "stand in")
    ui.press("2")
    ui.wait(4)
    ui.press("1")
    ui.wait(4)
    assert (stored_length(ui, match), ui.front.director.activity) == (4, Activity.AWAITING)
    assert match.id in ui.service.told


def test_the_offer_to_step_in_closes_once_the_guest_plays(ui):
    match = table(ui)
    board = ui.front
    ui.tap("die")
    ui.wait(3)
    assert ui.front is not board
    ui.service.play(match, "roll 2", "move 7")
    ui.wait()
    assert (ui.front, board.director.activity) == (board, Activity.ASKING)


def test_the_host_can_hand_a_guests_seat_to_the_computer(ui):
    match = table(ui)
    ui.tap("die", "seats")
    ui.choose("red", "clever")
    ui.tap("done")
    ui.wait_until(lambda: match.state.player.colour == "yellow")
    assert match.length > 0


def test_a_seat_comes_back_to_the_window_when_its_guest_leaves(ui):
    match = table(ui)
    assert ui.front.director.activity is Activity.AWAITING
    ui.service.join(match, "red", pages=-1)
    ui.wait()
    assert ui.front.director.activity is Activity.ASKING
    assert "Papa's phone is away" in ui.toast


def test_a_guest_who_was_quicker_than_the_host_is_no_error(ui):
    match = table(ui)
    ui.tap("die", "stand in")
    ui.app.store.load(match.id).do("roll 3")
    ui.press("2")
    assert (ui.front.match, match.state.die) == (match, 3)


def test_another_programs_move_shows_within_a_second(ui):
    match = table(ui)
    ui.app.store.load(match.id).do("roll 3")
    ui.wait(1.05)
    assert match.length == 1


@pytest.mark.parametrize("away", ["menu", "history", "back"])
def test_the_service_plays_the_computers_while_the_board_is_not_in_front(ui, away):
    match = table(ui, yellow="clever")
    assert ui.service.attended == {match.id}
    ui.tap(away)
    assert ui.service.attended == set()


@pytest.mark.parametrize(("yellow", "attended"), [("human:Oma", True), ("clever", False)])
def test_a_host_who_shows_the_codes_is_not_away_and_holds_up_no_computer(ui, yellow, attended):
    match = table(ui, yellow)
    ui.tap("invite")
    assert ui.service.attended == {match.id}
    ui.service.play(match, "roll 2", "move 7")
    ui.wait()
    assert (match.id in ui.service.attended) is attended


def test_a_dialog_acts_on_what_guests_have_played_behind_it(ui):
    match = table(ui)
    ui.tap("menu")
    ui.service.play(match, "roll 2", "move 7")
    ui.wait()
    ui.tap("end", "confirm")
    assert ui.app.store.load(match.id).over


def test_an_end_from_elsewhere_shows_the_ending_once(ui):
    match = table(ui)
    ui.app.store.load(match.id).end()
    ui.wait(3)
    assert [type(layer).__name__ for layer in ui.app.stack.layers[1:]] == [
        "PlayScreen",
        "EndingScreen",
    ]
    assert ui.service.attended == set()


def test_a_match_that_is_deleted_elsewhere_is_reported_once(ui):
    match = table(ui)
    ui.app.store.delete(match.id)
    ui.wait(5)
    assert [layer.content for layer in ui.app.stack.layers[2:]] == [
        "This match has been deleted in the meantime."
    ]
    assert ui.service.listening is None
