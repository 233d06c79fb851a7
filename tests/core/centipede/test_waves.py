"""Levels, the field they start on, and how centipedes cross it."""

from itertools import pairwise

import pytest

from core.centipede.field import PIXEL, middle
from core.centipede.mushroom import POISONED, WHOLE
from core.centipede.tuning import DIFFICULTIES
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


def wave(level, difficulty="normal"):
    return after(bare(difficulty=difficulty, level=level, wave_at=1), 1)


def head(state):
    return GAME.view(state)["centipedes"][0][0]


@pytest.mark.parametrize("seed", range(5))
def test_a_run_starts_with_46_whole_mushrooms_and_none_on_the_bottom_row(seed):
    field = GAME.view(opening(seed))["mushrooms"]
    assert len(field) == 46
    assert all(row < 31 and hits == 4 and not poisoned for _, row, hits, poisoned in field)


def test_the_next_level_tops_up_the_mushrooms_and_comes_after_about_a_second():
    cleared = after(bare(centipedes=()), 1)
    assert len(GAME.view(cleared)["mushrooms"]) == 46
    assert 45 <= until(cleared, pieces).tick - cleared.tick <= 90


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_wave_has_12_pieces_and_fast_heads_replace_more_and_more_of_its_chain(difficulty):
    waves = [wave(level, difficulty) for level in range(1, 30)]
    assert {pieces(state) for state in waves} == {12}
    lengths = [state.centipedes[0].length for state in waves]
    assert lengths == sorted(lengths, reverse=True)
    assert (lengths[0], lengths[-1]) == (12, 4)
    heads = {(one.length, one.speed) for state in waves for one in state.centipedes[1:]}
    assert heads == {(1, 2 * PIXEL)}


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_chain_gets_faster_with_every_level_from_1_up_to_2(difficulty):
    speeds = [wave(level, difficulty).centipedes[0].speed for level in range(1, 30)]
    assert speeds[0] >= PIXEL
    assert all(
        slower < faster or slower == faster == 2 * PIXEL for slower, faster in pairwise(speeds)
    )
    assert speeds[-1] == 2 * PIXEL


def test_the_last_piece_alive_runs_at_2():
    heads = [head(state)[0] for state in course(bare(centipedes=(chain(3, 5),)), 30)]
    assert [b - a for a, b in pairwise(heads)] == [1] * 7 + [2] * 22


def test_at_the_edge_a_chain_goes_down_a_row_and_turns():
    heads = [head(state) for state in course(bare(chain(28, 5, length=3)), 24)[7::8]]
    assert heads == [[236, 44], [236, 52], [228, 52]]


def test_the_left_edge_is_reached_like_the_right():
    heads = [head(state) for state in course(bare(chain(2, 5, length=3, across=-1)), 32)[7::8]]
    assert heads == [[12, 44], [4, 44], [4, 52], [12, 52]]


def test_a_chain_that_reaches_the_bottom_bounces_within_the_zone():
    states = course(bare(chain(27, 30, length=11, speed=2 * PIXEL), safe_until=NEVER), 1500)
    rows = [head(state)[1] // 8 for state in states[3::4]]
    visited = [row for row, following in pairwise([*rows, None]) if row != following]
    assert visited[:12] == [30, 31, 30, 29, 28, 27, 26, 27, 28, 29, 30, 31]


@pytest.mark.parametrize(("row", "left"), [(30, 1), (31, 0)])
def test_a_shot_segment_leaves_a_mushroom_except_on_the_bottom_row(row, left):
    state = bare(chain(5, row, speed=0), shots=((middle(5), middle(row)),))
    view = GAME.view(after(state, 1))
    assert (view["score"], len(view["mushrooms"])) == (100, left)


def test_then_heads_enter_from_the_sides_ever_sooner_up_to_12_pieces():
    states = course(bare(chain(28, 30), safe_until=NEVER), 2200)
    entries = [b for a, b in pairwise(states) if pieces(b) > pieces(a)]
    gaps = [b - a for a, b in pairwise([8, *(state.tick for state in entries)])]
    assert gaps == [192, 180, 168, 156, 144, 132, 120, 108, 96, 90]
    assert {GAME.view(state)["centipedes"][-1][0][0] for state in entries} <= {4, 236}
    assert pieces(states[-1]) == 12


def test_a_head_that_meets_a_poisoned_mushroom_dives_to_the_bottom_and_recovers():
    state = bare(chain(4, 5, length=3), mushrooms=mushrooms((6, 5), value=WHOLE | POISONED))
    heads = [head(state) for state in course(state, 8 * 29)[7::8]]
    assert heads[:27] == [[44, 8 * row + 4] for row in range(5, 32)]
    assert [y for _x, y in heads[27:]] == [252, 252]


def test_the_last_segment_dying_as_a_side_head_is_due_ends_the_level():
    state = bare(centipedes=(chain(15, 29),), shots=((middle(15), middle(30)),), side_head_at=1)
    states = course(state, 70)
    assert {(state.level, state.centipedes) for state in states} == {(2, ())}
    assert pieces(until(states[-1], pieces)) == 12
