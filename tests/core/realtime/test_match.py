"""The controller of real-time games, with Centipede as its game."""

import random
from dataclasses import replace

import pytest

from core.realtime.match import RealTimeMatch
from core.support.errors import Conflict, Damaged, Refused, StorageError
from spielkiste import open_box
from tests.support.centipede_rules import GAME, any_command, changed, fly, new_run
from tests.support.journal import ListJournal

DAY = 24 * 3600 * 60


def stored(run):
    return [(event.ticks, len(event.inputs)) for (event,) in run.journal.read()[1:]]


def reloaded(run):
    return RealTimeMatch.load(GAME, run.journal)


@pytest.fixture(scope="module")
def erratic():
    """A run with input, flushes and titles at odd moments, and its live view at every tick."""
    run, picker, views = new_run(lives=9), random.Random(3), []
    for _ in range(700):
        while picker.random() < 0.4:
            run.do(any_command(picker))
            if picker.random() < 0.05:
                run.flush()
        if picker.random() < 0.01:
            run.rename(title="So far")
        views.append(GAME.view(run.state))
        run.advance(1)
    run.flush()
    return run, [*views, GAME.view(run.state)]


def test_input_and_ticks_wait_for_the_half_second_or_a_flush():
    run = new_run()
    run.do("keys left")
    run.advance(29)
    assert (run.length, run.is_flushed, stored(run)) == (29, False, [])
    run.advance(8)
    assert stored(run) == [(30, 1)]
    run.flush()
    run.flush()
    assert (run.is_flushed, stored(run)) == (True, [(30, 1), (7, 0)])
    assert reloaded(run).state == run.state


def test_input_alone_is_flushed_and_is_still_held_after_a_reload():
    run = new_run()
    run.do("keys left")
    run.flush()
    resumed = reloaded(run)
    resumed.advance(5)
    assert resumed.state.x < run.state.x


def test_input_that_changes_nothing_stores_nothing():
    run = new_run()
    for command in ("keys", "keys left right", "keys fire", "keys"):
        run.do(command)
    assert run.is_flushed


def test_fire_held_for_five_seconds_stores_two_changes():
    run = new_run()
    for _ in range(300):
        run.do("keys fire")
        run.advance(1)
    run.do("keys")
    run.flush()
    assert sum(changes for _ticks, changes in stored(run)) == 2


def test_a_fraction_of_a_pixel_never_reaches_a_run():
    run = new_run()
    with pytest.raises(Refused, match="whole pixels"):
        run.do("aim 127.5 252 fire")
    assert run.is_flushed


def test_the_run_is_the_same_however_its_ticks_are_grouped_into_frames():
    runs = []
    for frames_per_second in (30, 60, 144):
        runs.append(run := new_run())
        run.do("keys left fire")
        for frame in range(1, 10 * frames_per_second + 1):
            run.advance(frame * 60 // frames_per_second - run.length)
    assert {run.length for run in runs} == {600}
    assert runs[0].journal.read() == runs[1].journal.read() == runs[2].journal.read()


@pytest.mark.parametrize("ticks", [-1, 1.0, True, "1", None])
def test_only_whole_ticks_pass(ticks):
    with pytest.raises(Refused, match="whole ticks"):
        new_run().advance(ticks)


def test_time_stops_at_game_over_which_is_stored_at_once():
    run = new_run()
    cues = run.advance(10**9)
    assert (run.over, run.is_flushed, cues[-1].kind, cues[-1].tick) == (
        True,
        True,
        "over",
        run.length,
    )
    assert (run.advance(10), reloaded(run).state) == ([], run.state)


@pytest.mark.parametrize("order", [list, reversed, lambda ticks: ticks[::-97]])
def test_every_tick_looks_as_it_did_live(erratic, order):
    run, views = erratic
    again = reloaded(run)
    for tick in order(range(len(views))):
        assert GAME.view(again.state_at(tick)) == views[tick]


def test_ticks_that_are_not_stored_yet_look_as_they_did_live():
    run = new_run()
    views = [GAME.view(fly(run, 1).state) for _ in range(50)]
    assert [GAME.view(run.state_at(tick)) for tick in range(1, 51)] == views


def test_a_replay_gives_the_cues_that_live_play_gave():
    run = new_run()
    run.do("keys fire")
    cues = run.advance(600)
    assert reloaded(run).cues(100, 450) == [cue for cue in cues if 100 < cue.tick <= 450] != []


def test_a_fork_can_begin_at_any_tick(erratic):
    run, views = erratic
    before = run.journal.read()
    for tick in (*range(65), 299, 300, 301, 699, 700):
        fork = reloaded(run.fork(tick))
        assert (fork.length, GAME.view(fork.state), fork.title) == (tick, views[tick], "")
        assert fork.state.input == run.state_at(tick).input
    assert run.journal.read() == before


def test_ending_adds_no_tick_and_changes_only_the_last():
    run = fly(new_run(), 45)
    earlier, last = GAME.view(run.state_at(44)), GAME.view(run.state)
    run.end()
    again = reloaded(run)
    assert [GAME.view(again.state_at(at)) for at in (44, 45)] == [earlier, last | {"over": True}]
    assert again.length == 45
    assert not run.fork(45).over


def test_a_name_and_a_title_outlast_later_snapshots_and_can_follow_the_end():
    run = fly(new_run(), 45)
    run.rename(title="First go", name="Ada")
    fly(run, 400).end()
    assert (reloaded(run).title, reloaded(run).state.name) == ("First go", "Ada")
    run.rename(name="Bo")
    assert (reloaded(run).length, reloaded(run).state.name) == (445, "Bo")


def test_time_cannot_be_taken_back_and_there_are_no_seats():
    with open_box(memory=True) as box:
        run = box.new("centipede")
        run.advance(45)
        with pytest.raises(Refused, match="no move to take back"):
            run.undo()
        with pytest.raises(Refused, match="no seats"):
            run.seat("red", "human")


def test_the_second_writer_gets_a_conflict_and_catches_up():
    first = new_run()
    second = reloaded(first)
    fly(first, 60)
    second.do("keys up")
    with pytest.raises(Conflict):
        second.advance(30)
    assert (second.state, second.is_flushed) == (reloaded(first).state, True)


@pytest.mark.parametrize(
    "write", [lambda run: run.advance(40), RealTimeMatch.flush, RealTimeMatch.end]
)
def test_a_failed_write_changes_nothing_and_can_be_repeated(write):
    run, undisturbed = fly(new_run(), 45), fly(new_run(), 45)
    run.journal.failure = StorageError("The disk is full.")
    with pytest.raises(StorageError):
        write(run)
    assert (run.state, run.length) == (undisturbed.state, 45)
    run.journal.failure = None
    write(run)
    write(undisturbed)
    assert run.journal.read() == undisturbed.journal.read()


def test_a_run_stops_at_24_hours_and_can_still_be_ended():
    young = new_run()
    # Between two waves nothing depends on the tick, so it can be set.
    state = changed(young.state, tick=DAY - 10, centipedes=(), wave_at=DAY + 60)
    run = RealTimeMatch(young.journal, replace(young.timeline, position=state.tick, state=state))
    run.advance(100)
    assert run.length == DAY
    with pytest.raises(Refused, match="24 hours"):
        run.advance(1)
    run.end()
    assert run.over


@pytest.mark.parametrize("wrong", ["state", "position", "version"])
def test_a_snapshot_that_the_events_do_not_vouch_for_is_not_used(erratic, wrong):
    run, views = erratic
    journal = ListJournal()
    journal.append(0, run.journal.read(), run.timeline.summary())
    first, second = run.journal.snapshots
    journal.snapshots = [
        first._replace(**{wrong: getattr(second, wrong)}),
        second._replace(**{wrong: getattr(first, wrong)}),
    ]
    again = RealTimeMatch.load(GAME, journal)
    for tick in (700, 650, 350):
        assert GAME.view(again.state_at(tick)) == views[tick]


def test_play_after_the_end_is_damage():
    run = new_run()
    run.advance(10**9)
    run.journal.batches.append(run.journal.batches[1])
    with pytest.raises(Damaged, match="does not replay"):
        reloaded(run)


@pytest.mark.parametrize("flushed", [False, True])
def test_the_state_at_a_tick_holds_the_input_given_at_that_tick(flushed):
    run = new_run()
    run.advance(10)
    run.do("keys fire")
    then = run.state
    run.advance(5)
    if flushed:
        run.flush()
    assert run.state_at(10) == then


def test_a_cue_belongs_to_the_span_that_ends_on_its_tick():
    run = new_run()
    run.do("keys fire")
    run.advance(30)
    shots = [cue.tick for cue in run.cues(0, 30) if cue.kind == "shot"]
    assert shots == [1, 11, 21]
    assert [cue.tick for cue in run.cues(1, 11) if cue.kind == "shot"] == [11]


def test_a_snapshot_with_the_right_tick_and_another_score_is_not_used():
    run = fly(new_run(), 330)
    (snapshot,) = run.journal.snapshots
    forged = changed(run.state_at(snapshot.position), score=99_999)
    run.journal.snapshots = [snapshot._replace(state=GAME.rules.encode(forged))]
    run.flush()
    assert reloaded(run).state == run.state
