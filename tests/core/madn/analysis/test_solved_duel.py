"""The shipped table of the short duel, and where it is used."""

import random
from importlib.resources import files
from statistics import fmean

import pytest

from core.madn.analysis.certainty import is_exact, margin
from core.madn.analysis.chances import TABLE_FILE, chances_of
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.board import seatings
from core.madn.bots import pick_best_chance
from tests.support.madn import B, given, seated, when

ENDING = {"yellow": [7, 30, 42, 43], "red": [B, 12, 42, 43]}


def own_chances(states, seat):
    return [chances[seat] for chances in chances_of(states)]


def along_random_duels(count, **options):
    chance = random.Random(1)
    for _duel in range(count):
        state = seated("green", "black", head_start=2, first="black", **options).state
        while not state.done:
            yield state
            state = chance.choice(after_each_move(state) or after_each_face(state))


@pytest.mark.parametrize("colours", seatings(2))
@pytest.mark.parametrize("seat", [0, 1])
def test_whoever_rolls_first_wins_51_19_percent(colours, seat):
    state = seated(*colours, head_start=2, first=colours[seat]).state
    assert own_chances([state], seat) == pytest.approx([0.5119], abs=5e-5)


@pytest.mark.parametrize("options", [{}, {"start_in_yard": True}])
def test_each_chance_is_the_mean_over_the_faces_of_the_best_move(options):
    to_roll = [state for state in along_random_duels(5, **options) if state.phase == "roll"]
    assert {state.tries for state in to_roll} == {0, 1, 2}
    for state in to_roll:
        options = (after_each_move(rolled) or [rolled] for rolled in after_each_face(state))
        mean = fmean(max(own_chances(ends, state.turn)) for ends in options)
        assert own_chances([state], state.turn) == pytest.approx([mean], abs=2e-5)


def test_strong_is_perfect():
    to_choose = [state for state in along_random_duels(5) if len(state.moves) > 1]
    assert len(to_choose) > 30
    for state in to_choose:
        chances = own_chances(after_each_move(state), state.turn)
        assert chances[state.moves.index(pick_best_chance(state))] == max(chances)


def test_a_full_duel_is_exact_from_the_move_that_fills_the_last_c():
    match = when(given(yellow=[7, 30, 39, 43], red=[B, 12, 42, 43]), 3)
    assert not is_exact(match.state)
    assert is_exact(when(match, "move 39").state)


@pytest.mark.parametrize(
    "rule",
    ["three_rolls", "no_goal_jump", "must_capture", "backward_capture", "barriers", "safe_start"],
)
def test_only_the_default_rules_are_exact(rule):
    default = getattr(given(**ENDING).state.table.house, rule)
    spelled_out, turned = (given(**ENDING, **{rule: on}).state for on in (default, not default))
    assert is_exact(spelled_out)
    assert not is_exact(turned)
    assert margin(spelled_out) < margin(turned)


def test_short_matches_of_more_players_are_not_exact():
    assert not is_exact(seated(*seatings(4)[0], head_start=2).state)


def test_the_table_takes_at_most_two_megabytes():
    assert len((files("core.madn.analysis") / TABLE_FILE).read_bytes()) <= 2_000_000
