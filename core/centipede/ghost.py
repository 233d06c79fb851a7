"""An earlier run, played again from its input beside a live one."""

from collections.abc import Iterator

from core.centipede.state import State
from core.engine.events import Event, Reseeded
from core.realtime.match import RealTimeMatch
from core.realtime.rules import Played


class Ghost:
    """Reads the whole run at once, so that following it never touches the disk.

    Attributes:
        id: The run's id.
        final_score: What it scored in the end.
        state: The run at the tick reached, or at its end.
        is_flying: Whether the run is still going at the tick reached.
    """

    def __init__(self, run: RealTimeMatch[State], tick: int) -> None:
        self.id = run.id
        self.final_score = run.state.score
        self.state = run.state_at(min(tick, run.length))
        self.is_flying = tick < run.length
        self._rules = run.game.rules
        self._states: Iterator[State] = iter(())
        if self.is_flying:
            first = run.reader.interval_at(tick)
            later = run.journal.read_events(first.version, run.timeline.version)
            self._states = self._every_tick(first.before, [first.played, *later])

    def follow(self, tick: int) -> None:
        """Play on to a tick, or raise Damaged if the run does not replay as it was played."""
        while self.is_flying and self.state.tick < tick:
            following = next(self._states, None)
            self.is_flying = following is not None
            self.state = following or self.state

    def _every_tick(self, state: State, events: list[Event]) -> Iterator[State]:
        for event in events:
            if type(event) is Reseeded:
                state = self._rules.evolve(state, event)
            if type(event) is not Played:
                continue
            # The whole interval first: its hash is checked before any of it is shown.
            checked = self._rules.replay(state, event)[0]
            inputs = dict(event.inputs)
            for at in range(event.ticks):
                state = self._rules.advance(state, {0: inputs.get(at, state.input)}, 1)[0]
                yield state
            state = checked
