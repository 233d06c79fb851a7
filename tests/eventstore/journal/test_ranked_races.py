"""A race ranks if the run that it is against does, and on that run's field."""

import json

import pytest

from core.engine.codec import encode
from core.support.errors import Refused
from eventstore.store import EventStore
from tools.release.readings import run_command


def race(store, rival, seed=None, **options):
    started = rival.timeline.started
    return store.new("centipede", {"ghost": rival.id, **options}, seed or started.seed)


def ranks(run):
    return run.timeline.started.ranks


def test_a_race_ranks_and_so_does_a_race_against_that(box):
    first = race(box, box.new("centipede", {}))
    assert (ranks(first), ranks(race(box, first)), ranks(first.fork(0))) == (True, True, False)


@pytest.mark.parametrize(
    "other", [{"seed": 7}, {"difficulty": "easy"}, {"lives": 9}, {"ghost": "nobody"}]
)
def test_a_race_on_other_terms_does_not_rank(box, other):
    assert not ranks(race(box, box.new("centipede", {}), **other))


def test_a_race_against_a_chosen_seed_or_another_game_does_not_rank(box):
    assert not ranks(race(box, box.new("centipede", {}, seed=7)))
    unranked = race(box, box.new("madn", {}))
    assert not ranks(unranked)
    assert b"ranked_race" not in encode(unranked.timeline.started)


def test_the_flag_needs_a_ghost(box):
    run = box.new("centipede", {}, seed=7)
    with pytest.raises(Refused):
        run.game.rules.check_start(run.timeline.started.model_copy(update={"ranked_race": True}))


def test_a_race_is_marked_in_the_scores_of_a_box_that_lacks_its_rival(tmp_path):
    store = EventStore(tmp_path)
    run = race(store, store.new("centipede", {}), name="Oma")
    run.end()
    store.export_match(run.id, tmp_path / "race.spiel")
    store.close()
    other = tmp_path / "other"
    run_command(other, "import", str(tmp_path / "race.spiel"))
    (row,) = json.loads(run_command(other, "scores", "centipede", "--json"))
    assert (row["name"], row["race"]) == ("Oma", True)
    assert "Oma (Race)" in run_command(other, "scores", "centipede")
