"""The house rules for tries, goal, captures and barriers, alone and together."""

import pytest

from core.madn.options import HOUSE_RULES
from tests.support.madn import IN_THE_YARD, B, given, moves, pieces, start, waits_for, when


def tries(match):
    """Count the 5s that yellow may roll before the turn passes."""
    while waits_for(match) == ("yellow", "roll"):
        when(match, 5)
    assert waits_for(match) == ("red", "roll")
    return match.length


def test_three_rolls_and_no_goal_jump_are_on_by_default():
    match = start()
    options = match.game.rules.options(match.state)
    assert [rule for rule in HOUSE_RULES if options[rule]] == ["three_rolls", "no_goal_jump"]


@pytest.mark.parametrize(
    ("yellow", "allowed"),
    [
        (IN_THE_YARD, 3),
        ([B, B, B, 43], 3),
        ([B, B, 42, 43], 3),
        ([B, 41, 42, 43], 3),
        ([B, B, B, 42], 1),
        ([B, B, 41, 43], 1),
        ([B, 40, 42, 43], 1),
        ([B, B, 39, 43], 1),
    ],
)
def test_three_rolls_needs_an_empty_track_and_a_goal_that_cannot_advance(yellow, allowed):
    assert tries(given(yellow=yellow)) == allowed


def test_without_three_rolls_there_is_one_try():
    assert tries(given(yellow=IN_THE_YARD, three_rolls=False)) == 1


def test_three_rolls_a_six_on_the_last_try_enters_and_rolls_again():
    match = when(given(yellow=IN_THE_YARD), 1, 2, 6, "move -1", 3, "move 0")
    assert (pieces(match, "yellow"), waits_for(match)) == ([B, B, B, 3], ("red", "roll"))


def test_three_rolls_each_player_has_three_tries_of_their_own():
    match = given(yellow=IN_THE_YARD)
    turns = [waits_for(when(match, 1))[0] for _ in range(6)]
    assert turns == ["yellow", "yellow", "red", "red", "red", "yellow"]


@pytest.mark.parametrize(("yellow", "die"), [([B, B, 39, 40], 4), ([B, B, 40, 41], 3)])
def test_no_goal_jump_holds_when_entering_and_inside(yellow, die):
    assert moves(when(given(yellow=yellow), die)) == set()
    assert moves(when(given(yellow=yellow, no_goal_jump=False), die)) == {f"move {yellow[2]}"}


def test_no_goal_jump_allows_jumping_on_the_track_into_the_goal():
    assert "move 38" in moves(when(given(yellow=[B, B, 38, 39]), 3))


def test_must_capture_offers_only_the_captures():
    match = given(yellow=[B, 3, 10, 14], red=[B, B, 25, 32], must_capture=True)
    assert moves(when(match, 2)) == {"move 3", "move 10"}


def test_must_capture_leaves_every_move_when_none_captures():
    assert moves(when(given(yellow=[B, B, 3, 10], must_capture=True), 2)) == {"move 3", "move 10"}


@pytest.mark.parametrize(
    ("yellow", "duty"), [([B, B, 0, 9], "move 0"), ([B, B, B, 9], "move -1")], ids=["a", "b"]
)
@pytest.mark.parametrize("rule", ["must_capture", "backward_capture"])
def test_rule_4_comes_before_any_capture(yellow, duty, rule):
    assert moves(when(given(yellow=yellow, red=[B, B, 23, 35], **{rule: True}), 6)) == {duty}


def backwards(yellow, red, **rules):
    return given(yellow=yellow, red=red, backward_capture=True, **rules)


def test_backward_capture_sends_the_piece_behind_to_b():
    match = when(backwards([B, B, B, 8], [B, B, B, 25]), 3)
    assert moves(match) == {"move 8", "back 8"}
    when(match, "back 8")
    assert (pieces(match, "yellow"), pieces(match, "red")) == ([B, B, B, 5], IN_THE_YARD)


def test_backward_capture_is_off_by_default():
    assert moves(when(given(yellow=[B, B, B, 8], red=[B, B, B, 25]), 3)) == {"move 8"}


@pytest.mark.parametrize(
    ("origin", "red"),
    [(8, 26), (3, 20), (2, 19), (1, 18), (40, 17)],
    ids=["nobody there", "onto a", "just past a", "past a", "out of the goal"],
)
def test_backward_capture_is_not_offered(origin, red):
    assert moves(when(backwards([B, B, B, origin], [B, B, B, red]), 3)) == {f"move {origin}"}


def test_backward_capture_is_any_legal_move_when_the_piece_on_a_is_blocked():
    assert moves(when(backwards([B, 0, 3, 8], [B, B, B, 25]), 3)) == {"move 3", "move 8", "back 8"}


def test_backward_capture_must_be_played_if_it_is_the_only_move():
    assert moves(when(backwards([39, 41, 42, 43], [B, B, B, 16]), 3)) == {"back 39"}


def test_must_capture_counts_a_backward_capture():
    match = backwards([B, B, 8, 12], [B, B, B, 25], must_capture=True)
    assert moves(when(match, 3)) == {"back 8"}


def test_barriers_let_two_pieces_share_a_track_square():
    match = when(given(yellow=[B, B, 3, 5], barriers=True), 2, "move 3")
    assert pieces(match, "yellow") == [B, B, 5, 5]


@pytest.mark.parametrize("die", [2, 3], ids=["landing", "passing"])
def test_barriers_stop_their_owner(die):
    assert moves(when(given(yellow=[B, 3, 5, 5], barriers=True), die)) == {"move 5"}


@pytest.mark.parametrize(("die", "open_moves"), [(1, {"move 3"}), (2, set()), (3, set())])
def test_barriers_stop_the_others(die, open_moves):
    match = given(yellow=[B, B, B, 3], red=[B, B, 25, 25], barriers=True)
    assert moves(when(match, die)) == open_moves


def test_barriers_open_when_one_piece_leaves():
    match = when(given(yellow=[B, B, 5, 5], red=[B, B, B, 23], barriers=True), 4, "move 5")
    assert pieces(when(match, 2, "move 23"), "yellow") == [B, B, B, 9]


@pytest.mark.parametrize(
    ("square", "may_form"),
    [(20, False), (10, True), (40, False)],
    ids=["a of a colour in play", "a of an empty colour", "goal"],
)
def test_where_barriers_may_form(square, may_form):
    match = when(given(yellow=[B, B, square - 2, square], barriers=True), 2)
    assert (f"move {square - 2}" in moves(match)) == may_form


def test_barriers_never_form_on_the_own_a():
    assert moves(when(given(yellow=[B, 0, 6, 6], barriers=True), 6)) == {"move 6"}


def test_barriers_that_block_the_piece_on_a_free_the_other_pieces():
    match = given(yellow=[B, B, 0, 10], red=[B, B, 22, 22], barriers=True)
    assert moves(when(match, 4)) == {"move 10"}


def test_barriers_beyond_the_turn_into_the_goal_are_not_in_the_way():
    match = given(yellow=[B, B, B, 39], red=[B, B, 21, 21], barriers=True)
    assert moves(when(match, 3)) == {"move 39"}


@pytest.mark.parametrize("red", [[B, B, 25, 25], [B, 25, 26, 26]], ids=["landing", "passing"])
def test_barriers_stop_a_backward_capture(red):
    assert moves(when(backwards([B, B, B, 8], red, barriers=True), 3)) == {"move 8"}


def test_must_capture_ignores_a_capture_behind_a_barrier():
    match = given(yellow=[B, B, 3, 10], red=[B, 24, 24, 25], barriers=True, must_capture=True)
    assert moves(when(match, 2)) == {"move 10"}
