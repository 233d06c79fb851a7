"""What is said for a move is true of the position."""

import pytest

from core.madn.reasons import why_good
from tests.support.madn import B, given, when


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
    (move,) = (move for move in state.moves if move.origin == origin)
    assert why_good(state, move) == reason
