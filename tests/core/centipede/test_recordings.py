"""Frozen recordings: stored events, and among them, indented, the view that they have to lead to.

Never record these again. A change that fails here would alter the replay of runs that people
have saved, so it needs a new rules version beside the old one.
"""

import json
from pathlib import Path

import pytest

from core.centipede.tuning import DIFFICULTIES
from core.engine.codec import decoder
from core.realtime.timeline import RealTimeTimeline
from tests.support.centipede_rules import GAME

RECORDINGS = Path(__file__).parent / "recordings"


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_recorded_input_leads_to_the_recorded_views(difficulty):
    first, *lines = (RECORDINGS / f"{difficulty}.txt").read_bytes().splitlines()
    timeline = RealTimeTimeline.fold(GAME, [(decoder(GAME.rules)(first),)])
    for line in lines:
        if line.startswith(b" "):
            expected, view = json.loads(line), GAME.view(timeline.state)
            assert {key: view[key] for key in expected} == expected
        else:
            timeline = timeline.after([(decoder(GAME.rules)(line),)])
    assert timeline.started.difficulty == difficulty
    assert timeline.summary().over
