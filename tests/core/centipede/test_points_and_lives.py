"""What everything is worth, and what points and deaths do to the lives."""

import pytest

from core.centipede.field import PIXEL, middle
from core.centipede.mushroom import POISONED, WHOLE
from core.centipede.state import Flea, Scorpion, Spider
from tests.support.centipede_rules import (
    GAME,
    NEVER,
    after,
    bare,
    chain,
    course,
    mushrooms,
    opening,
    pieces,
    until,
)

X, Y = middle(15), middle(31)


def first_points(state):
    return until(state, lambda later: later.score != state.score, "keys fire").score - state.score


@pytest.mark.parametrize(
    ("state", "points"),
    [
        (bare(mushrooms=mushrooms((15, 25))), 1),
        (bare(chain(16, 25, length=3, speed=0)), 10),
        (bare(chain(15, 25, length=3, speed=0)), 100),
        (bare(flea=Flea(X, 0, 2 * PIXEL)), 200),
        (bare(scorpion=Scorpion(X, middle(10), 0)), 1000),
    ],
    ids=["mushroom", "body", "head", "flea", "scorpion"],
)
def test_points(state, points):
    assert first_points(state) == points


@pytest.mark.parametrize(("height", "points"), [(21, 900), (22, 600), (63, 600), (64, 300)])
def test_a_spider_is_worth_more_the_closer_it_is(height, points):
    assert first_points(bare(spider=Spider(X, Y - height * PIXEL, 1, 0, 0, NEVER))) == points


def test_a_run_starts_with_three_lives():
    assert GAME.view(opening())["lives"] == 3


def test_the_segment_behind_a_hit_one_is_a_head():
    state = bare(chain(16, 25, length=3, speed=0))
    split = until(state, lambda state: state.score, "keys fire")
    assert first_points(after(after(split, 0, "aim 116 252"), 1)) == 100


@pytest.mark.parametrize(
    ("score", "lives", "then"), [(11_899, 3, 3), (11_900, 3, 4), (23_950, 6, 7), (35_950, 7, 7)]
)
def test_every_12000_points_give_a_life_up_to_six_in_reserve(score, lives, then):
    state = bare(chain(15, 25, speed=0), score=score, lives=lives)
    assert until(state, lambda state: state.score > score, "keys fire").lives == then


def test_after_a_death_mushrooms_are_repaired_one_by_one_and_the_wave_starts_again():
    field = bytearray(mushrooms((3, 3), (4, 9), (5, 20)))
    field[93], field[274] = 1, WHOLE | POISONED
    state = bare(mushrooms=bytes(field), flea=Flea(X, Y - 64, 32), level=3)
    assert {state.score for state in course(state, 40)} == {0, 5, 10}
    wave = until(after(state, 1), pieces)
    assert GAME.view(wave)["mushrooms"] == [[3, 3, 4, False], [4, 9, 4, False], [5, 20, 4, False]]
    assert (wave.level, wave.lives, pieces(wave)) == (3, 2, 12)
