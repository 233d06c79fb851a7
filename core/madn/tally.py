"""Counts taken from a match's events."""

from collections import Counter

from core.madn.board import Colour
from core.madn.events import DieRolled
from core.madn.state import State
from core.timeline import Timeline


def faces_rolled(timeline: Timeline[State]) -> dict[Colour, Counter[int]]:
    """Return how often each colour has rolled each face, on the current line of play."""
    counts: dict[Colour, Counter[int]] = {c: Counter() for c in timeline.now.state.table.colours}
    for moment in timeline.backwards():
        for event in moment.events:
            if isinstance(event, DieRolled):
                counts[event.colour][event.value] += 1
    return counts
