"""What a game gives the guests' page."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from core.engine.events import Event
from core.engine.rules import Json, StateT
from core.turns.timeline import TurnTimeline


class Shown(NamedTuple, Generic[StateT]):
    """A position of a match, and how play got there.

    Attributes:
        timeline: The match as it stands now.
        state: The state there.
        before: The state in which the last command was given; at position 0 the same as ``state``.
        event: The first event of that command, if there was one.
    """

    timeline: TurnTimeline[StateT]
    state: StateT
    before: StateT
    event: Event | None

    @classmethod
    def of(cls, timeline: TurnTimeline[StateT], position: int | None) -> "Shown[StateT]":
        """Look up a position, or with None the present, which takes no walk through the past."""
        at = timeline.position if position is None else position
        state = timeline.state if position is None else timeline.state_at(position)
        for later, _state, events, previous in timeline.backwards():
            if later == at and previous is not None and previous.position < at:
                return cls(timeline, state, previous.state, events[0])
        return cls(timeline, state, state, None)


@dataclass(frozen=True, kw_only=True)
class GamePage(Generic[StateT]):
    """A game's part of the page's JSON. None of it may hold what the rules hide.

    Attributes:
        kit: What is the same for every match.
        fields: What every guest is told of a position.
        offer: What is added or replaced for the person in turn.
    """

    kit: Callable[[], Json]
    fields: Callable[[Shown[StateT]], Json]
    offer: Callable[[Shown[StateT]], Json]
