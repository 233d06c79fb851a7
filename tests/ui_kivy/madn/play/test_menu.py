"""The match menu, and the buttons beside the board."""

from collections import Counter

from core.madn.tally import faces_rolled
from tests.support.playing import begin, labels, pieces, roll, settle, square, stored
from ui_kivy.madn.ending.screen import EndingScreen


def test_the_menu_pauses_the_computers(ui):
    match = begin(ui, players=["yellow:random", "red:random"])
    ui.press("escape")
    ui.wait(10, frame=1)
    assert match.length == 0
    ui.press("escape")
    ui.wait(1)
    assert match.length > 0


def test_a_seat_goes_to_the_computer_and_back(ui):
    match = begin(ui)
    ui.tap("menu", "seats")
    ui.choose("yellow", "clever")
    ui.tap("done")
    settle(ui)
    assert match.state.rolls == 1
    ui.tap("menu", "seats")
    ui.choose("yellow", "human")
    assert stored(ui, match).state.players[0].is_human


def test_ending_asks_first_and_then_ranks(ui):
    match = begin(ui)
    ui.tap("menu", "end")
    ui.press("enter")
    assert not match.over
    ui.tap("menu", "end", "confirm")
    assert stored(ui, match).over
    assert isinstance(ui.front, EndingScreen)


def test_undo_in_mid_hop_puts_the_piece_back(ui):
    match = begin(ui, [-1, -1, 5, 22])
    ui.tap("undo")
    assert ui.toast.startswith("There is no move to take back")
    roll(ui, 3)
    ui.tap_at(square(ui, 5))
    ui.press("ctrl+z")
    settle(ui)
    assert ui.front.board.position["yellow"] == pieces(stored(ui, match)) == [-1, -1, 5, 22]


def test_a_hint_selects_the_capture_without_playing_it(ui):
    match = begin(ui, [-1, -1, 5, 12], red=[-1, -1, -1, 28])
    roll(ui, 3)
    ui.press("h")
    assert match.length == 1
    ui.press("space")
    assert pieces(match, "red") == [-1, -1, -1, -1]


def test_the_dice_are_counted_for_each_player_on_the_line_of_play(ui):
    match = begin(ui, [-1, -1, 5, 22], red=[-1, -1, 7, 12])
    for command in ("roll 3", "move 5", "roll 2", "move 7", "roll 3"):
        match.do(command)
    ui.tap("menu", "dice")
    assert ui.front.counts == {"yellow": Counter({3: 2}), "red": Counter({2: 1})}
    assert any(label.startswith("People roll a real die here") for label in labels(ui))
    match.undo()
    assert faces_rolled(match.state, match.timeline.events())["yellow"] == Counter({3: 1})
