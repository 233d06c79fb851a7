"""Matches played side by side, and what their positions were worth in hindsight."""

import random
from math import inf

import numpy as np
import pytest

from core.madn.analysis.chances import chances_by_seat
from core.madn.analysis.lookahead import after_command
from core.madn.bots import BOTS
from tools.win_chances.hindsight import play_on
from tools.win_chances.play import new_match, play_out


@pytest.mark.parametrize("play", [play_out, lambda matches: play_on(matches, None, inf)])
@pytest.mark.parametrize(
    ("bots", "teams"), [(["strong", "clever", "random"], False), (["strong", "random"] * 2, True)]
)
def test_matches_played_side_by_side_end_as_the_bots_would_end_them(play, bots, teams):
    chance = random.Random(1)
    matches = [new_match(chance, bots, {"head_start": 2, "teams": teams}) for _match in range(2)]
    states = [match.state for match in matches]
    play(matches)
    for state, match in zip(states, matches, strict=True):
        while not state.done:
            state = after_command(state, BOTS[bots[state.turn]](state))
        assert state == match.state


def test_with_exact_chances_and_perfect_play_all_else_is_luck():
    options = {"head_start": 2}
    matches = [new_match(random.Random(seed), ["strong"] * 2, options) for seed in range(3)]
    for _matches, states, worth in play_on(matches, None, inf):
        assert worth == pytest.approx(chances_by_seat(states, [0] * len(states)), abs=1e-3)


def test_bad_play_is_not_taken_for_luck():
    matches = [
        new_match(random.Random(seed), ["strong", "random"], {"head_start": 2})
        for seed in range(20)
    ]
    _matches, states, worth = play_on(matches, None, inf)[0]
    gains = worth[:, 0] - chances_by_seat(states, [0] * len(states))[:, 0]
    assert gains.min() > -1e-3
    assert np.mean(gains) > 0.02
