"""What is said for a move is true of the position."""

import pytest

from core.madn.reasons import why_good
from tests.support.madn import IN_THE_YARD, B, given, when


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [
        ([5, 10, 42, 43], 33, 10, "captures Red"),
        ([5, 37, 42, 43], B, 37, "gets into the goal"),
        ([B, 5, 10, 40], B, 40, "makes room in the goal"),
        ([5, 15, 42, 43], 30, 15, "gets away from Red"),
        ([5, 15, 42, 43], 27, 15, "lands where no rival is close behind"),
        ([5, 25, 42, 43], 32, 5, "closes in on Red"),
        ([5, 10, 42, 43], B, 10, "is the nearest to the goal"),
        ([5, 10, 42, 43], B, 5, "catches up with your others"),
        # Red is five squares behind, but turns off into its goal before it gets there.
        ([5, 23, 42, 43], 38, 23, "is the nearest to the goal"),
    ],
)
def test_the_reason_for_a_move_of_three(yellow, red, origin, reason):
    state = when(given(yellow=yellow, red=[B, B, B, red]), 3).state
    assert _reason(state, origin) == reason


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [
        ([5, 25, 42, 43], [B, B, B, 8], 5, "spares your team's other colour"),
        ([5, 25, 42, 43], [B, B, B, 8], 25, "hits your own team, but that costs least"),
        # The partner is two squares behind, and then four ahead.
        ([5, 25, 42, 43], [B, B, 3, 12], 25, "is the nearest to the goal"),
        ([40, 41, 42, 43], [5, 25, 42, 43], 5, "catches up with the others of its colour"),
    ],
)
def test_a_partner_is_neither_prey_nor_danger(yellow, red, origin, reason):
    match = given(teams=True, yellow=yellow, green=IN_THE_YARD, red=red, black=IN_THE_YARD)
    assert _reason(when(match, 3).state, origin) == reason


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [([0, 25, 42, 43], 16, 0, "gets away from Red"), ([5, 14, 42, 43], 0, 14, "closes in on Red")],
)
@pytest.mark.parametrize("safe", [False, True])
def test_a_piece_on_a_safe_start_is_not_hunted(yellow, red, origin, reason, safe):
    state = when(given(yellow=yellow, red=[B, B, B, red], safe_start=safe), 3).state
    assert (_reason(state, origin) == reason) != safe


def _reason(state, origin):
    (move,) = (move for move in state.moves if move.origin == origin)
    return why_good(state, move)
