"""The seven things that make it Centipede."""

import gc
import sys
from contextlib import closing

import pytest

from core.centipede.field import middle
from core.centipede.state import Flea, Spider
from eventstore.store import EventStore
from tests.support.centipede_rules import (
    GAME,
    NEVER,
    after,
    bare,
    chain,
    changed,
    course,
    fly,
    mushrooms,
    pieces,
    until,
)

X, Y = middle(15), middle(31)
TOUCHING = {
    "centipedes": (chain(16, 31, length=5),),
    "spider": Spider(X, Y, 1, 0, 16, NEVER),
    "flea": Flea(X, Y - 64, 32),
}


@pytest.mark.parametrize(
    ("command", "end"),
    [
        ("keys left", [4, 252]),
        ("keys right", [236, 252]),
        ("keys up", [124, 212]),
        ("keys down", [124, 252]),
        ("keys left up", [4, 212]),
        ("keys right up", [236, 212]),
        ("aim -999 -999", [4, 212]),
        ("aim 999 999", [236, 252]),
    ],
)
def test_driven_against_every_edge_the_player_stays_in_its_zone(command, end):
    places = [GAME.view(state)["player"] for state in course(bare(), 90, command)]
    assert all(0 <= x < 240 and 208 <= y < 256 for x, y in places)
    assert places[-1] == end


def test_a_hit_on_a_middle_segment_gives_two_centipedes_and_points():
    state = bare(centipedes=(chain(18, 29, length=7),))
    hit = until(state, lambda state: state.score, "keys fire")
    assert [part.length for part in hit.centipedes] == [3, 3]
    assert hit.score == 10
    assert [(row, hits) for _, row, hits, _ in GAME.view(hit)["mushrooms"]] == [(29, 4)]


def test_a_centipede_that_meets_a_mushroom_changes_row_and_direction():
    state = bare(chain(10, 5, length=3), mushrooms=mushrooms((12, 5)))
    heads = [GAME.view(state)["centipedes"][0][0] for state in course(state, 32)[7::8]]
    assert heads == [[92, 44], [92, 52], [84, 52], [76, 52]]


@pytest.mark.parametrize("enemy", TOUCHING)
def test_touching_an_enemy_costs_exactly_one_life_and_gives_brief_invulnerability(enemy):
    state = after(bare(**{enemy: TOUCHING[enemy]}), 1)
    assert state.lives == 2
    safe_ticks = 0
    while state.lives == 2:
        assert GAME.view(state)["invulnerable"]
        # A spider that never lets go, so that only the invulnerability protects.
        state = after(changed(state, spider=TOUCHING["spider"]), 1)
        safe_ticks += 1
    assert (safe_ticks, state.lives) == (120, 1)


def test_losing_the_last_life_ends_the_game():
    state = after(bare(lives=1, spider=TOUCHING["spider"]), 100)
    assert (state.over, state.lives, state.tick) == (True, 0, 1)
    assert GAME.scoring.results(state) == (("Player", 0, "normal"),)


def test_destroying_all_segments_starts_the_next_level():
    cleared = until(bare(centipedes=(chain(15, 29),)), lambda state: state.score, "keys fire")
    assert (cleared.level, cleared.centipedes) == (2, ())
    wave = until(cleared, pieces, "keys")
    assert (wave.level, pieces(wave), wave.lives) == (2, 12, 3)


@pytest.mark.parametrize("minutes", [6, pytest.param(60, marks=pytest.mark.slow)])
def test_a_long_run_stays_stable(minutes):
    sizes, blocks = [], []
    with closing(EventStore(None)) as box:
        run = box.new("centipede", {"lives": 9999}, seed=1)
        for _twelfth in range(12):
            fly(run, minutes * 300, every=10)
            # A tick's work is bounded by what the state holds, so its size stands in for time.
            sizes.append(len(GAME.rules.encode(run.state)))
            gc.collect()
            blocks.append(sys.getallocatedblocks())
        assert box.load(run.id).state == run.state
    assert (run.length, run.over) == (minutes * 3600, False)
    assert run.state.level > minutes * 0.8
    assert max(sizes) < 2000
    # Keeping anything for each of a minute's 120 events would show.
    assert blocks[-1] - blocks[1] < 500 + 8 * minutes
