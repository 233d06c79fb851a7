"""What holds throughout a run, whoever plays it."""

import random

import pytest

from core.centipede.autopilot import autopilot
from core.centipede.tuning import DIFFICULTIES
from core.support.errors import Refused
from tests.support.centipede_rules import GAME, after, any_command, changed, opening, pieces


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("level", [1, 9])
@pytest.mark.parametrize("steps", [600, pytest.param(2500, marks=pytest.mark.slow)])
def test_every_point_of_the_view_is_always_inside_the_field(difficulty, level, steps):
    picker = random.Random(level)
    state = changed(opening(level, difficulty=difficulty, lives=99), level=level)
    for _ in range(steps):
        state = after(
            state, picker.choice((1, 2)), any_command(picker) if picker.random() < 0.1 else None
        )
        view = GAME.view(state)
        points = [view["player"], *view["shots"], *(p for one in view["centipedes"] for p in one)]
        points += filter(None, (view["spider"], view["flea"], view["scorpion"]))
        assert all(0 <= x < 240 and 0 <= y < 256 for x, y in points)
        assert all(row < 31 and 1 <= hits <= 4 for _, row, hits, _ in view["mushrooms"])
        assert view["player"][1] >= 208
        assert pieces(state) <= 12
        assert GAME.rules.restore(state, GAME.rules.encode(state)) == state


@pytest.mark.parametrize("seed", range(3))
def test_the_autopilot_clears_several_levels_on_normal(seed):
    state = opening(seed)
    while state.level < 6 and not state.over and state.tick < 20_000:
        state = after(state, 2, autopilot(state))
    assert state.level == 6


def test_one_long_step_equals_many_short_ones():
    state = start = after(opening(), 0, "keys left fire")
    for _ in range(900):
        state = after(state, 1)
    assert after(start, 900) == state


def test_a_state_cannot_be_changed():
    with pytest.raises(AttributeError, match="immutable"):
        opening().score = 1


@pytest.mark.parametrize(
    "options",
    [{"difficulty": "brutal"}, {"name": "x" * 41}, {"name": ""}, {"lives": 0}, {"lives": True}],
)
def test_a_bad_option_is_refused(options):
    with pytest.raises(Refused):
        opening(**options)
