"""The computer players, and the simulator that measures them."""

from statistics import mean, stdev

import pytest

from core.madn.simulation import playouts
from core.support.errors import Refused
from tests.support.madn import B, given, start, when

# The samples are seeded, so these tests never flicker. Four standard errors is what any other
# seed would pass too; that is 10 to 20 % of a mean, so they catch gross errors in the rules only.
STANDARD_ERRORS = 4


def test_clever_moves_its_front_piece():
    assert when(given(yellow=[B, 3, 10, 30]), 2).suggest("clever") == "move 30"


def test_clever_prefers_a_capture():
    assert when(given(yellow=[B, 3, 10, 30], red=[B, B, B, 25]), 2).suggest("clever") == "move 3"


def test_clever_captures_backwards_too():
    match = given(yellow=[B, B, 7, 30], red=[B, B, B, 25], backward_capture=True)
    assert when(match, 2).suggest("clever") == "back 7"


def test_a_bot_rolls_a_die_of_its_own_at_a_table_with_a_real_one():
    rolls = {start(seed=seed, dice="manual").suggest("random") for seed in range(60)}
    assert rolls == {f"roll {face}" for face in range(1, 7)}


@pytest.mark.parametrize(
    ("players", "games", "expected"),
    [(2, 150, 163), (3, 80, 345), (4, 60, 494), (5, 40, 874), (6, 30, 1308)],
)
def test_random_matches_take_the_known_mean_number_of_rolls(players, games, expected):
    rolls = [playout.rolls for playout in playouts(["random"] * players, games, seed=1)]
    assert abs(mean(rolls) - expected) < STANDARD_ERRORS * stdev(rolls) / games**0.5


def test_clever_wins_two_thirds_against_three_random_players():
    games, expected = 200, 0.66
    played = playouts(["random", "clever", "random", "random"], games, seed=1)
    rate = mean(playout.winners == (1,) for playout in played)
    assert abs(rate - expected) < STANDARD_ERRORS * (expected * (1 - expected) / games) ** 0.5


def test_a_simulation_is_fixed_by_its_seed():
    first, again, other = (list(playouts(["random"] * 2, 3, seed)) for seed in (5, 5, 6))
    assert first == again != other


@pytest.mark.parametrize(
    ("bots", "cause"), [(["random"], "2 to 6 players"), (["random", "human"], "no bot 'human'")]
)
def test_a_simulation_needs_two_to_six_known_bots(bots, cause):
    with pytest.raises(Refused, match=cause):
        list(playouts(bots, 1, seed=1))
