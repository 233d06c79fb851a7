"""Real-time matches in the database: hashes, snapshots and high scores."""

import json
from contextlib import closing

import pytest

from core.support.errors import Damaged
from eventstore.sqlite.checksum import event_checksum
from eventstore.store import EventStore
from tests.support.centipede_rules import GAME, fly
from tests.support.store import rows, sql, tamper


@pytest.fixture
def run(box):
    run = fly(box.new("centipede", {"difficulty": "hard"}, seed=1), 700)
    run.flush()
    return run


def rewrite(folder, run, number, **fields):
    """Change an event and give it a valid checksum, so that only the replay can tell."""
    ((command, time, payload),) = sql(
        folder, "SELECT command, time, payload FROM events WHERE number = ?", number
    )
    payload = json.dumps(json.loads(payload) | fields).encode()
    seal = event_checksum(run.id, number, command, time, payload)
    change = f"payload = x'{payload.hex()}', checksum = {seal}"
    tamper(folder, run, f"UPDATE events SET {change} WHERE number = {number}")


def finished(box, ticks, seed=None, **options):
    run = fly(box.new("centipede", options, seed), ticks, every=6)
    if not run.over:
        run.end()
    return run


CHANGES = [{"inputs": [[0, 1]]}, {"hash": 1}, {"ticks": 29}]


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_event_after_the_last_snapshot_stops_the_load(box, folder, run, change):
    rewrite(folder, run, 22, **change)
    with pytest.raises(Damaged, match="From tick 630 on"):
        box.load(run.id)


@pytest.mark.parametrize("change", CHANGES)
def test_an_earlier_changed_event_is_reported_instead_of_shown(box, folder, run, change):
    rewrite(folder, run, 4, **change)
    for look in (lambda run: run.state_at(91), lambda run: list(run.move_list())):
        with pytest.raises(Damaged, match="From tick 90 on"):
            look(box.load(run.id))


def test_a_run_that_does_not_replay_loses_its_score_in_a_rebuild(box, folder):
    run = finished(box, 400)
    rewrite(folder, run, 4, hash=1)
    box.rebuild_projections()
    assert box.high_scores("centipede") == []


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM snapshots",
        "UPDATE snapshots SET state = x'00'",
        "UPDATE snapshots SET version = version - 1",
        "UPDATE snapshots SET position = position + 1",
    ],
)
def test_damaged_or_dropped_snapshots_lose_nothing(box, folder, run, damage):
    states, sound = [run.state_at(at) for at in (700, 650, 300, 0)], rows(folder, "snapshots")
    assert len(sound["snapshots"]) == 2
    sql(folder, damage)
    assert [box.load(run.id).state_at(at) for at in (700, 650, 300, 0)] == states
    box.rebuild_projections()
    assert rows(folder, "snapshots") == sound


def test_a_run_replays_by_its_own_difficulty_whatever_was_played_since(box, folder, run):
    finished(box, 30, difficulty="easy")
    with closing(EventStore(folder)) as later:
        assert later.load(run.id).state == run.state


def test_deleting_a_run_takes_its_snapshots_along(box, folder, run):
    box.delete(run.id)
    assert rows(folder, "snapshots") == {"snapshots": []}


def test_each_difficulty_has_its_own_high_scores_best_first(box):
    none, some = finished(box, 0, name="Ada"), finished(box, 400, name="Ada")
    hard = finished(box, 0, name="Bo", difficulty="hard")
    lists = {
        difficulty: [score[:3] for score in box.high_scores("centipede", difficulty)]
        for difficulty in GAME.scoring.categories
    }
    assert lists == {
        "easy": [],
        "normal": [("Ada", some.state.score, some.id), ("Ada", 0, none.id)],
        "hard": [("Bo", 0, hard.id)],
    }


def test_forks_chosen_seeds_granted_lives_and_unfinished_runs_do_not_rank(box):
    finished(box, 30, seed=1)
    finished(box, 30, lives=4)
    fly(box.new("centipede", {}), 60).fork(40).end()
    assert box.high_scores("centipede") == []


def test_a_name_given_after_the_end_takes_over_the_score(box):
    run = finished(box, 30)
    run.rename(name="Ada")
    assert [(score.name, score.match) for score in box.high_scores("centipede")] == [
        ("Ada", run.id)
    ]


def test_replaying_to_game_over_and_winding_back_adds_no_second_high_score(box, folder):
    run = box.new("centipede", {})
    run.advance(10**6)
    before = rows(folder, "events", "results", "standings")
    replay = box.load(run.id)
    ends = [replay.state_at(at).over for at in (run.length, 0, run.length - 1, run.length)]
    assert ends == [True, False, False, True]
    assert rows(folder, "events", "results", "standings") == before
    assert len(box.high_scores("centipede")) == 1
