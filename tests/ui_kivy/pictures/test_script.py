"""Which positions a moving picture shows."""

from contextlib import closing
from itertools import pairwise

import pytest

from eventstore.store import EventStore
from ui_kivy.pictures.script import FRAME_SECONDS, MOST_STEPS, write_script

PLAYERS = ["yellow:human", "blue:random", "green:clever"]
TURNS = {"steps_per_second": 1, "closing_steps": 16}
TICKS = {"steps_per_second": 60, "closing_steps": 600}


@pytest.fixture(scope="module")
def store():
    with closing(EventStore(None)) as store:
        yield store


@pytest.fixture(scope="module")
def table(store):
    match = store.new("madn", {"players": PLAYERS}, seed=4)
    while not match.over:
        match.do(match.suggest("random"))
    return match


@pytest.fixture(scope="module")
def run(store):
    run = store.new("centipede", {"lives": 9}, seed=1)
    run.advance(1500)
    return run


def test_the_decisive_end_is_the_win_and_closes_with_the_final_result(table):
    script = write_script(table, None, None, **TURNS)
    win = script.positions[-1]
    assert table.state_at(win).done
    assert not table.state_at(win - 1).done
    assert win < table.length == script.result_at
    assert (len(script.positions), script.animated) == (17, True)


def test_a_chosen_stretch_keeps_both_its_ends(table):
    for start, end in [(0, 0), (0, 1), (7, 7), (51, 80), (52, 81), (0, table.length)]:
        script = write_script(table, start, end, **TURNS)
        assert (script.positions[0], script.positions[-1], script.result_at) == (start, end, end)
        assert script.positions == sorted(set(script.positions))


def test_one_end_given_leaves_the_other_its_default(table):
    assert write_script(table, 5, None, **TURNS).positions[-1] == table.length
    assert write_script(table, None, 3, **TURNS).positions[0] == 0
    assert len(write_script(table, None, 200, **TURNS).positions) == 17


def test_a_run_shows_its_last_seconds_in_real_time(run):
    script = write_script(run, None, None, **TICKS)
    assert (script.positions[0], script.positions[-1]) == (900, 1500)
    assert {later - earlier for earlier, later in pairwise(script.positions)} == {3}
    assert (script.seconds_per_step, script.animated) == (FRAME_SECONDS, False)


def test_a_long_stretch_runs_in_fast_motion(table, run):
    for match, pace in ((table, TURNS), (run, TICKS)):
        script = write_script(match, 0, None, **pace)
        assert MOST_STEPS / 2 <= len(script.positions) <= MOST_STEPS + 1
        assert script.seconds_per_step >= FRAME_SECONDS
        assert script.seconds_per_step * len(script.positions) <= 30.001
        assert not script.animated
