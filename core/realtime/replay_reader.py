"""The past of a real-time match, replayed from its journal a few seconds at a time."""

from collections.abc import Iterator
from typing import Any, Generic, NamedTuple

from core.engine.events import Reseeded, Started
from core.engine.journal import Journal
from core.engine.rules import StateT
from core.realtime.rules import Cue, Played, RealTimeRules
from core.realtime.timeline import vouches_for
from core.support.errors import Damaged
from core.support.language import _

_EVENTS_PER_READ = 16


class Interval(NamedTuple, Generic[StateT]):
    """A ``Played`` event that has been found to match its hash.

    Attributes:
        start: The position before it.
        before: The state there.
        played: The event.
        after: The state after it.
        cues: What happened in it.
        version: The number of events up to and including it.
    """

    start: int
    before: StateT
    played: Played
    after: StateT
    cues: list[Cue]
    version: int

    @property
    def end(self) -> int:
        """The position after it."""
        return self.start + self.played.ticks

    def inputs_until(self, position: int) -> dict[int, int]:
        """Return the changes of input up to a position within it."""
        return {at: held for at, held in self.played.inputs if self.start + at <= position}


class ReplayReader(Generic[StateT]):
    """Finds any position from the nearest snapshot, and never returns an unchecked state."""

    def __init__(
        self, rules: RealTimeRules[StateT, Any], started: Started, journal: Journal
    ) -> None:
        self._rules = rules
        self._opening = rules.initial(started)
        self._journal = journal
        # What the last seek replayed, which makes stepping in either direction cheap.
        self._recent: list[Interval[StateT]] = []

    def from_the_start(self) -> Iterator[Interval[StateT]]:
        """Replay everything, trusting no snapshot."""
        return self._replay(self._opening, version=1)

    def interval_at(self, position: int) -> Interval[StateT]:
        """Return the interval that holds the tick after a position, or raise Damaged."""
        for interval in self._recent:
            if interval.start <= position < interval.end:
                return interval
        replayed: list[Interval[StateT]] = []
        for interval in self._replay(*self._starting_point(position)):
            replayed = [*replayed[-_EVENTS_PER_READ:], interval]
            if position < interval.end:
                self._recent = replayed
                return interval
        raise Damaged(_("The end of this run is missing."))

    def _starting_point(self, position: int) -> tuple[StateT, int]:
        if self._recent and self._recent[-1].end == position:
            return self._recent[-1].after, self._recent[-1].version
        while snapshot := self._journal.snapshot_before(position):
            witness = self._journal.read_events(snapshot.version - 1, 1)
            if witness and vouches_for(witness[0], snapshot):
                state = self._rules.restore(self._opening, snapshot.state)
                if self._rules.tick(state) == snapshot.position:
                    return state, snapshot.version
            position = snapshot.position - 1
        return self._opening, 1

    def _replay(self, state: StateT, version: int) -> Iterator[Interval[StateT]]:
        while events := self._journal.read_events(version, _EVENTS_PER_READ):
            for event in events:
                version += 1
                if type(event) is Played:
                    after, cues = self._rules.replay(state, event)
                    yield Interval(self._rules.tick(state), state, event, after, cues, version)
                    state = after
                elif type(event) is Reseeded:
                    state = self._rules.evolve(state, event)
