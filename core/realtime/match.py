"""A real-time match: input is gathered, and stored half a second at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from typing import Generic, NamedTuple

from core.engine.events import Batch, Starred, Titled
from core.engine.game import Game
from core.engine.journal import Journal
from core.engine.match import StoredMatch
from core.engine.rules import StateT
from core.engine.timeline import Timeline
from core.engine.wording import Line, PresentName
from core.realtime.game import RealTimeGame
from core.realtime.replay_reader import ReplayReader
from core.realtime.rules import TICKS_PER_EVENT, Cue, Played
from core.realtime.timeline import RealTimeTimeline
from core.support.errors import Refused
from core.support.language import _

LONGEST_RUN_HOURS = 24

# One transaction's worth, when a program lets a lot of time pass at once.
_EVENTS_PER_WRITE = 20


class _Unstored(NamedTuple, Generic[StateT]):
    """What has been played since the last event, and the state that it has led to."""

    state: StateT
    ticks: int
    inputs: dict[int, int]


class RealTimeMatch(StoredMatch[StateT]):
    """A match of a real-time game.

    Its state runs less than one event ahead of the journal. Each event is then folded like any
    other, so a state that its own input does not reproduce is caught at once.
    """

    timeline_type = RealTimeTimeline
    timeline: RealTimeTimeline[StateT]

    def __init__(self, journal: Journal, timeline: Timeline[StateT]) -> None:
        super().__init__(journal, timeline)
        self._live = _Unstored(timeline.state, 0, {})

    @property
    def game(self) -> RealTimeGame[StateT]:
        """The game, under the rules that the match began with."""
        return self.timeline.game

    @property
    def state(self) -> StateT:
        """The state now."""
        return self._live.state

    @property
    def length(self) -> int:
        """The ticks played."""
        return self.timeline.position + self._live.ticks

    @property
    def is_flushed(self) -> bool:
        """Whether the journal has been handed everything."""
        return not (self._live.ticks or self._live.inputs)

    @cached_property
    def reader(self) -> ReplayReader[StateT]:
        """The reader of the states that are stored."""
        return ReplayReader(self.game.rules, self.timeline.started, self.journal)

    def do(self, command: str) -> None:
        """Set the whole input from the next tick on."""
        self._require_command(command)
        held = self.game.rules.parse_input(command)
        state, ticks, inputs = self._live
        if held != self.game.rules.held_input(state):
            inputs = {at: earlier for at, earlier in inputs.items() if at < ticks}
            at_last_tick = self.game.rules.held_input(self.timeline.state)
            if held != next(reversed(inputs.values()), at_last_tick):
                inputs[ticks] = held
            self._live = _Unstored(self.game.rules.advance(state, {0: held}, 0)[0], ticks, inputs)

    def advance(self, ticks: int) -> list[Cue]:
        """Let time pass, stopping at game over, and return what happened."""
        if type(ticks) is not int or ticks < 0:
            raise Refused(_("Time passes in whole ticks, 0 or more, not {ticks!r}.", ticks=ticks))
        room = LONGEST_RUN_HOURS * 3600 * self.game.rules.ticks_per_second - self.length
        if ticks and room <= 0 and not self.over:
            raise Refused(
                _("A run cannot last longer than {hours} hours.", hours=LONGEST_RUN_HOURS)
            )
        end = self.length + min(ticks, room)
        cues: list[Cue] = []
        while self.length < end and not self.over:
            cues += self._play_and_store(end - self.length)
        return cues

    def flush(self) -> None:
        """Hand the journal the ticks and the input that it does not have yet."""
        self._commit([])

    def state_at(self, position: int) -> StateT:
        """Return the state as it was at a tick, or raise Damaged if the run does not replay."""
        self._require_position(position)
        if position == self.length:
            return self.state
        stored = self.timeline
        if position >= stored.position:
            ticks = position - stored.position
            inputs = {at: held for at, held in self._live.inputs.items() if at <= ticks}
            return self.game.rules.advance(stored.state, inputs, ticks)[0]
        interval = self.reader.interval_at(position)
        inputs = interval.inputs_until(position)
        return self.game.rules.advance(interval.before, inputs, position - interval.start)[0]

    def cues(self, start: int, end: int) -> list[Cue]:
        """Return what happened between two stored positions."""
        found: list[Cue] = []
        while start < min(end, self.timeline.position):
            interval = self.reader.interval_at(start)
            found += [cue for cue in interval.cues if start < cue.tick <= end]
            start = interval.end
        return found

    def replay_positions(self) -> Sequence[int]:
        """Return every tick."""
        return range(self.length + 1)

    def move_list(
        self, present_name: PresentName | None = None
    ) -> Iterator[tuple[int, Line | None]]:
        """Replay the stored run for its move list, pausing after each interval."""
        for interval in self.reader.from_the_start():
            for cue in interval.cues:
                if line := self.game.wording.narrate(cue):
                    yield cue.tick, line
            yield interval.end, None

    def use_journal(self, journal: Journal) -> None:
        """Go on with another journal of the same match, such as one that writes in a thread."""
        self.journal = journal
        vars(self).pop("reader", None)

    @classmethod
    def _fold(cls, game: Game[StateT], journal: Journal) -> Timeline[StateT]:
        # The snapshot first: one taken later could be ahead of the events.
        snapshot = journal.snapshot_before(None)
        batches = iter(journal.read())
        opening: RealTimeTimeline[StateT] = RealTimeTimeline.fold(game, islice(batches, 1))
        if snapshot is not None:
            with suppress(ValueError):
                return opening.skipping_to(snapshot, batches)
        return super()._fold(game, journal)

    def _play_and_store(self, ticks: int) -> list[Cue]:
        """Play up to one write's worth of these ticks. If the write fails, none have passed."""
        live, rules = self._live, self.game.rules
        batches: list[Batch] = []
        cues: list[Cue] = []
        while ticks and len(batches) < _EVENTS_PER_WRITE:
            state, new_cues = rules.advance(
                live.state, {}, min(ticks, TICKS_PER_EVENT - live.ticks)
            )
            passed = rules.tick(state) - rules.tick(live.state)
            over = rules.is_over(state)
            live = _Unstored(state, live.ticks + passed, live.inputs)
            ticks = 0 if over else ticks - passed
            cues += new_cues
            if over or live.ticks == TICKS_PER_EVENT:
                batches.append((rules.record(state, live.inputs, live.ticks),))
                live = _Unstored(state, 0, {})
        if batches:
            self._store(batches)
        self._live = live
        return cues

    def _commit(self, batches: Sequence[Batch]) -> None:
        state, ticks, inputs = self._live
        unstored = [] if self.is_flushed else [(self.game.rules.record(state, inputs, ticks),)]
        if unstored or batches:
            self._store([*unstored, *batches])

    def _store(self, batches: Sequence[Batch]) -> None:
        before = self.timeline
        try:
            super()._commit(batches)
        finally:
            # After a conflict too: the other writer's run is now the one that counts.
            if self.timeline is not before:
                self._live = _Unstored(self.timeline.state, 0, {})

    def _line_until(self, position: int) -> list[Batch]:
        self.flush()
        line: list[Batch] = []
        reached = 0
        for batch in islice(self.journal.read(), 1, None):
            event = batch[0]
            if type(event) in (Titled, Starred):
                continue
            if type(event) is not Played:
                line.append(batch)
            elif reached + event.ticks <= position:
                line.append(batch)
                reached += event.ticks
            else:
                inputs = self.reader.interval_at(position).inputs_until(position)
                if inputs or position > reached:
                    part = self.game.rules.record(
                        self.state_at(position), inputs, position - reached
                    )
                    line.append((part,))
                break
        return line
