"""What taps and keys on the board do."""

import pytest

from tests.support.playing import begin, pieces, roll, settle, square


@pytest.mark.parametrize(("position", "aside"), [(5, 0), (5, 0.8), (8, 0), (8, 0.4)])
def test_a_tap_on_or_near_a_piece_or_its_target_moves_it(ui, position, aside):
    match = begin(ui, [-1, -1, 5, 22])
    roll(ui, 3)
    x, y = square(ui, position)
    ui.tap_at((x - aside * ui.front.board.layout.square, y))
    assert pieces(match) == [-1, -1, 8, 22]


@pytest.mark.parametrize(
    ("colour", "position", "reason"),
    [
        ("yellow", -1, "It takes a 6 to bring a piece out."),
        ("yellow", 43, "That would take the piece beyond the end of the goal."),
        ("red", 12, "That piece belongs to Opa."),
        ("yellow", 15, "Tap one of the ringed pieces."),
    ],
)
def test_a_wrong_tap_gets_a_reason_and_changes_nothing(ui, colour, position, reason):
    match = begin(ui, [-1, 5, 22, 43], red=[-1, -1, -1, 12])
    roll(ui, 3)
    ui.tap_at(square(ui, position, colour))
    assert (ui.toast, match.length) == (reason, 1)


def test_a_tap_on_the_board_before_the_roll_points_to_the_die(ui):
    begin(ui)
    ui.tap_at(square(ui, 0))
    assert ui.toast == "Roll the die first."


def test_a_piece_that_can_go_both_ways_is_moved_by_its_target(ui):
    match = begin(ui, [-1, -1, -1, 25], red=[-1, -1, -1, 2], backward_capture=True)
    roll(ui, 3)
    ui.tap_at(square(ui, 25))
    assert "both ways" in ui.toast
    ui.tap_at(square(ui, 22))
    assert (pieces(match)[-1], pieces(match, "red")[-1]) == (22, -1)


def test_a_barrier_is_formed_by_a_tap_and_opened_by_another(ui):
    match = begin(ui, [5, 11, 22, 43], barriers=True)
    roll(ui, 6)
    ui.tap_at(square(ui, 5))
    assert pieces(match) == [11, 11, 22, 43]
    settle(ui)
    roll(ui, 2)
    ui.tap_at(square(ui, 11))
    assert pieces(match) == [11, 13, 22, 43]


def test_a_square_that_two_pieces_can_reach_asks_for_the_piece(ui):
    match = begin(ui, [-1, -1, 19, 25], red=[-1, -1, -1, 2], backward_capture=True)
    roll(ui, 3)
    ui.tap_at(square(ui, 22))
    assert (ui.toast, match.length) == ("Two pieces can go there. Tap the piece.", 1)


@pytest.mark.parametrize("keys", [["1"], ["tab", "space"], ["right", "right", "left", "enter"]])
def test_keys_select_and_play_a_piece(ui, keys):
    match = begin(ui, [-1, -1, 5, 22])
    roll(ui, 3)
    ui.press(*keys)
    assert pieces(match) == [-1, -1, 8, 22]


def test_a_real_die_is_entered_by_its_number_and_never_rolled(ui):
    match = begin(ui, [-1, -1, 5, 22])
    ui.press("space")
    assert (match.length, ui.toast) == (0, "Press the number that your die shows.")
    ui.press("4")
    assert match.state.die == 4


@pytest.mark.parametrize(("automatic", "position"), [(True, 8), (False, 5)])
def test_a_forced_move_plays_itself_if_that_is_set(ui, automatic, position):
    ui.app.settings.play_forced_moves = automatic
    match = begin(ui, [-1, -1, -1, 5])
    roll(ui, 3)
    assert pieces(match)[-1] == position
