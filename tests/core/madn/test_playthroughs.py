"""Frozen recordings: stored events, each followed by the position that it has to lead to.

Never record these again. A change that fails here would alter the replay of matches that people
have saved, so it needs a new rules version beside the old one.
"""

from pathlib import Path

import pytest

from core.engine.codec import decoder, encode
from core.registry.games import game_named
from core.turns.timeline import TurnTimeline

GAME = game_named("madn")
PLAYTHROUGHS = Path(__file__).parent / "playthroughs"


def written(timeline):
    """Return the position, phase, turn, die, pieces, legal moves and ranking as one line."""
    view = GAME.view(timeline.state)
    words = [f"    {timeline.position}:", view["phase"], view["turn"], view["die"]]
    for colour, positions in view["pieces"].items():
        words += ["|", colour, *positions]
    if view["phase"] == "move":
        words += ["| may", ", ".join(sorted(GAME.rules.choices(timeline.state)))]
    if view["ranking"]:
        words += ["| ranking", *view["ranking"]]
    return " ".join(str(word) for word in words if word is not None)


@pytest.mark.parametrize("name", ["cross-default-rules", "star-all-house-rules"])
def test_recorded_events_lead_to_the_recorded_positions(name):
    lines = (PLAYTHROUGHS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    timeline = None
    for payload, expected in zip(lines[::2], lines[1::2], strict=True):
        event = decoder(GAME.rules)(payload.encode())
        timeline = timeline.after([(event,)]) if timeline else TurnTimeline.fold(GAME, [(event,)])
        assert written(timeline) == expected
        assert decoder(GAME.rules)(encode(event)) == event
    assert timeline.summary().over
