"""The sentences for hints and mistakes."""

import pytest

from core.madn.advice.wording import hint_sentence, mistake_sentence, why_good
from tests.support.madn import IN_THE_YARD, B, given, when


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [
        ([5, 10, 42, 43], [33], 10, "captures Red"),
        ([5, 25, 42, 43], [8, 28], 5, "captures the piece of Red that has come further"),
        ([5, 37, 42, 43], [], 37, "gets into the goal"),
        ([B, 5, 10, 40], [], 40, "makes room in the goal"),
        ([5, 15, 42, 43], [30], 15, "escapes Red, 5 squares behind"),
        ([5, 20, 42, 43], [], 20, "leaves the square where a 6 brings Red out"),
        ([5, 15, 42, 43], [27], 15, "saves another from landing 1 square in front of Red"),
        ([5, 17, 42, 43], [], 5, "saves another from landing where a 6 brings Red out"),
        ([5, 33, 42, 43], [], 33, "gets within one roll of the goal"),
        ([5, 25, 42, 43], [32], 5, "gets within 4 squares of Red"),
        ([5, 10, 42, 43], [], 10, "has the shorter way home"),
        ([5, 10, 42, 43], [], 5, "catches up, while no rival can reach the one ahead"),
        ([2, 15, 42, 43], [34], 2, "catches up with the one ahead"),
        # Red is five squares behind, but turns off into its goal before it gets there.
        ([5, 23, 42, 43], [38], 23, "has the shorter way home"),
    ],
)
def test_the_reason_for_a_move_of_three(yellow, red, origin, reason):
    state = when(given(yellow=yellow, red=[B] * (4 - len(red)) + red), 3).state
    assert _reason(state, origin) == reason


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [
        ([5, 25, 42, 43], [B, B, B, 8], 5, "spares the team's other colour"),
        ([5, 25, 42, 43], [B, B, B, 8], 25, "hits its own team, but that costs least"),
        # The partner is two squares behind, and then four ahead.
        ([5, 25, 42, 43], [B, B, 3, 12], 25, "has the shorter way home"),
        ([40, 41, 42, 43], [5, 25, 42, 43], 25, "has the shorter way home"),
    ],
)
def test_a_partner_is_neither_prey_nor_danger(yellow, red, origin, reason):
    match = given(teams=True, yellow=yellow, green=IN_THE_YARD, red=red, black=IN_THE_YARD)
    assert _reason(when(match, 3).state, origin) == reason


@pytest.mark.parametrize(
    ("yellow", "red", "origin", "reason"),
    [
        ([0, 25, 42, 43], 16, 0, "escapes Red, 4 squares behind"),
        ([5, 13, 42, 43], 0, 13, "gets within 4 squares of Red"),
    ],
)
@pytest.mark.parametrize("safe", [False, True])
def test_a_piece_on_a_safe_start_is_not_hunted(yellow, red, origin, reason, safe):
    state = when(given(yellow=yellow, red=[B, B, B, red], safe_start=safe), 3).state
    assert (_reason(state, origin) == reason) != safe


def test_a_rival_who_has_to_clear_the_start_is_no_danger():
    state = when(given(yellow=[5, 15, 42, 43], red=[B, B, 0, 30]), 3).state
    assert "escapes" not in _reason(state, 15)


def test_a_mistake_names_the_better_piece_or_direction():
    match = given(yellow=[5, 17, 42, 43], red=[B, B, 27, 35], backward_capture=True)
    state = when(match, 2).state
    rear, back, front = state.moves
    assert mistake_sentence(state, rear, front).startswith("A piece further back was better: it ")
    assert mistake_sentence(state, front, rear).startswith("A piece further ahead was better: it ")
    assert mistake_sentence(state, back, front) == (
        "The other way was better: the piece captures Red."
    )


def test_the_hint_for_a_forced_move_says_so():
    state = when(given(yellow=[5, 41, 42, 43]), 3).state
    assert hint_sentence(state, *state.moves).endswith("it is the only one that can.")


def _reason(state, origin):
    (move,) = (move for move in state.moves if move.origin == origin)
    return why_good(state, move, [other for other in state.moves if other != move])
