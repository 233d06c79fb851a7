"""The spider, the flea and the scorpion."""

from itertools import pairwise

import pytest

from core.centipede.field import PIXEL, middle
from core.centipede.state import Flea, Scorpion
from tests.support.centipede_rules import (
    GAME,
    NEVER,
    after,
    bare,
    course,
    mushrooms,
    opening,
    until,
)


def visit(state, creature):
    """Return the states from a creature's entry until it has left."""
    states = [until(state, lambda state: getattr(state, creature))]
    while getattr(states[-1], creature):
        states.append(after(states[-1], 1))
    return states[:-1]


def test_the_spider_comes_on_level_1():
    assert until(opening(), lambda state: state.spider).level == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_spider_zigzags_across_the_lowest_12_rows_and_eats_mushrooms(seed):
    lawn = mushrooms(*((column, row) for column in range(30) for row in range(20, 31)))
    states = visit(bare(seed=seed, spider_at=1, safe_until=NEVER, mushrooms=lawn), "spider")
    columns, rows = zip(*([p // 8 for p in GAME.view(s)["spider"]] for s in states), strict=True)
    assert {columns[0], columns[-1]} == {0, 29}
    assert min(rows) >= 20
    assert {b - a for a, b in pairwise(rows)} == {-1, 0, 1}
    left = {(column, row) for column, row, *_ in GAME.view(states[-1])["mushrooms"]}
    assert left.isdisjoint(zip(columns, rows, strict=True))


@pytest.mark.parametrize(
    ("difficulty", "score", "speed"),
    [("normal", 4999, 1), ("normal", 5000, 2), ("hard", 999, 1), ("hard", 1000, 2)],
)
def test_the_spider_doubles_its_speed_with_the_score(difficulty, score, speed):
    first, second = course(bare(difficulty=difficulty, score=score, spider_at=1), 2)
    assert second.spider.y - first.spider.y == speed * PIXEL


@pytest.mark.parametrize(
    ("level", "row", "count", "comes"),
    [(1, 21, 0, False), (2, 21, 5, True), (2, 21, 6, False), (2, 20, 6, True)],
)
def test_the_flea_comes_from_level_2_when_the_lowest_11_rows_are_bare(level, row, count, comes):
    state = bare(level=level, mushrooms=mushrooms(*((column, row) for column in range(count))))
    assert any(state.flea for state in course(state, 130)) is comes


@pytest.mark.parametrize(("level", "speed"), [(2, 2), (6, 3)])
def test_the_flea_falls_and_lays_mushrooms(level, speed):
    states = visit(bare(level=level, safe_until=NEVER), "flea")
    assert {b.flea.y - a.flea.y for a, b in pairwise(states)} == {speed * PIXEL}
    view = GAME.view(states[-1])
    assert {column for column, *_ in view["mushrooms"]} == {view["flea"][0] // 8}


def test_the_flea_lays_in_about_one_row_in_four_and_never_in_the_bottom_one():
    ends = [visit(bare(seed=seed, level=2, safe_until=NEVER), "flea")[-1] for seed in range(20)]
    rows = [row for state in ends for _column, row, *_ in GAME.view(state)["mushrooms"]]
    assert 0.2 < len(rows) / (20 * 30) < 0.3
    assert set(rows) <= set(range(1, 31))


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"spider_at": 1}, "spider enters"),
        ({"level": 2}, "flea enters"),
        ({"level": 4, "scorpion_at": 1}, "scorpion enters"),
        ({"flea": Flea(middle(15), 0, PIXEL), "shots": ((middle(15), middle(8)),)}, "flea wounded"),
    ],
)
def test_an_entry_or_a_wound_is_cued_once(fields, kind):
    _state, cues = GAME.rules.advance(bare(**fields), {}, 70)
    assert [cue.kind for cue in cues].count(kind) == 1


def test_the_first_hit_speeds_the_flea_to_4():
    state = bare(flea=Flea(middle(15), 0, 2 * PIXEL), shots=((middle(15), middle(8)),))
    hit = until(state, lambda state: not state.shots)
    assert (after(hit, 1).flea.y - hit.flea.y, hit.score) == (4 * PIXEL, 0)


def test_no_shot_passes_through_a_fast_flea_from_any_offset():
    for height in range(11 * PIXEL):
        for aside in (-4 * PIXEL, 0, 4 * PIXEL):
            flea = Flea(middle(15), height, 4 * PIXEL, wounded=True)
            state = bare(flea=flea, shots=((middle(15) + aside, middle(6)),))
            assert after(state, 6).score == 200


def test_the_scorpion_does_not_come_before_level_4():
    assert not any(state.scorpion for state in course(bare(level=3, scorpion_at=0), 900))


def test_the_scorpion_crosses_one_upper_row_at_1_or_2():
    speeds = set()
    for seed in range(12):
        states = visit(bare(seed=seed, level=4 + seed, scorpion_at=0, safe_until=NEVER), "scorpion")
        (x, y), (last_x, last_y) = (GAME.view(states[end])["scorpion"] for end in (0, -1))
        assert {x // 8, last_x // 8} == {0, 29}
        assert y == last_y
        assert 14 <= 32 - y // 8 <= 29
        speeds.add(abs(states[1].scorpion.x - states[0].scorpion.x))
    assert speeds == {PIXEL, 2 * PIXEL}


def test_the_scorpion_poisons_the_mushrooms_that_it_passes():
    field = mushrooms((2, 9), (2, 10), (20, 10), value=3)
    view = GAME.view(after(bare(mushrooms=field, scorpion=Scorpion(0, middle(10), PIXEL)), 50))
    assert view["mushrooms"] == [[2, 9, 3, False], [2, 10, 3, True], [20, 10, 3, False]]


def test_standing_still_and_firing_loses_within_two_minutes():
    for seed in range(5):
        state = GAME.rules.initial(GAME.rules.start(seed, {}))
        assert GAME.rules.advance(state, {0: GAME.rules.parse_input("keys fire")}, 120 * 60)[0].over
