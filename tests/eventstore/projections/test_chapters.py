"""Ranking from condensed chapters gives what ranking from all results would."""

from contextlib import closing
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.engine.scoring import Score
from core.registry.games import GAMES, game_named
from eventstore.projections import chapters
from eventstore.store import EventStore
from tests.support import collection
from tests.support.store import rows

POINTS = {"madn": st.just(1), "hangman": st.integers(0, 1), "centipede": st.integers(0, 5)}


@pytest.mark.parametrize("game", GAMES)
@settings(deadline=None, suppress_health_check=[HealthCheck.too_slow])
@given(data=st.data())
def test_condensing_any_stretches_of_results_changes_no_high_score(game, data):
    scoring = game_named(game).scoring
    stretches = data.draw(st.lists(st.lists(POINTS[game], min_size=1, max_size=30), min_size=1))
    whole, condensed = [], []
    for stretch in stretches:
        scores = [Score(points, str(at)) for at, points in enumerate(stretch, len(whole))]
        whole += scores
        condensed += scoring.condense(scores)
    assert scoring.high_scores(condensed) == scoring.high_scores(whole)


def test_results_come_and_go_anywhere_in_the_order_of_play(box, folder, tmp_path, monkeypatch):
    monkeypatch.setattr(chapters, "_AVERAGE_LENGTH", 3)
    chance, files = Random(1), []
    with closing(EventStore(None)) as elsewhere:
        for number in range(40):
            match = collection.hangman(chance.choice([box, elsewhere]), finished=number % 4 > 0)
            if not match.over:
                match.end()
            if listed := elsewhere.matches():
                files.append(tmp_path / f"{number}.spiel")
                elsewhere.export_match(match.id, files[-1])
                elsewhere.delete(listed[0].id)
    for file in chance.sample(files, len(files)):
        box.import_match(file)
    for number, listing in enumerate(chance.sample(box.matches(), 30)):
        if number % 2:
            box.delete(listing.id)
        else:
            box.load(listing.id).rename(name="Bo")
    tables = "projection_versions", "results", "chapters", "standings", "draws", "rounds"
    kept = rows(folder, *tables)
    assert len(kept["chapters"]) > 2
    box.rebuild_projections()
    assert rows(folder, *tables) == kept
