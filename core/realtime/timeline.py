"""The fold of a real-time game. It keeps only the present, so that memory stays flat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self, cast
from zlib import crc32

from core.engine.events import Batch
from core.engine.journal import Snapshot
from core.engine.rules import StateT
from core.turns.timeline import Moment, Timeline
from core.realtime.rules import Played, RealTimeGame

TICKS_PER_SNAPSHOT = 300


@dataclass(frozen=True, eq=False, repr=False)
class RealTimeTimeline(Timeline[StateT]):
    """A timeline without a past; earlier states are replayed from the journal when wanted."""

    @property
    def rules(self) -> RealTimeGame[StateT]:
        """The game, as the real-time game that it is."""
        return cast("RealTimeGame[StateT]", self.game)

    def after(self, batches: Iterable[Batch]) -> Self:
        """Return the timeline that these further events lead to, checking every hash."""
        timeline = self
        snapshots = []
        for batch in batches:
            block = timeline.now.position // TICKS_PER_SNAPSHOT
            timeline = Timeline.after(timeline, [batch])
            position, state = timeline.now[:2]
            if position // TICKS_PER_SNAPSHOT > block:
                snapshots.append(Snapshot(timeline.version, position, self.rules.encode(state)))
        return replace(timeline, snapshots=tuple(snapshots))

    def skipping_to(self, snapshot: Snapshot, batches: Iterable[Batch]) -> Self:
        """Return what ``after`` would, taking the snapshot's word for the play before it.

        Raises:
            ValueError: The snapshot is not the one that the events vouch for.
        """
        timeline, remaining = self, iter(batches)
        version, position = self.version, self.now.position
        for batch in remaining:
            version += len(batch)
            if type(event := batch[0]) is not Played:
                timeline = timeline.after([batch])
                continue
            position += event.ticks
            if version == snapshot.version and vouches_for(event, snapshot):
                state = self.rules.restore(timeline.now.state, snapshot.state)
                if self.rules.tick(state) == position:
                    now = Moment(position, state, batch, None)
                    return replace(timeline, now=now, version=version).after(remaining)
        raise ValueError("the snapshot does not belong to these events")

    def _extend(self, now: Moment[StateT], batch: Batch) -> Moment[StateT]:
        (event,) = batch
        state = self.game.evolve(now.state, event)
        return Moment(self.rules.tick(state), state, batch, None)

    def _rewind(self, now: Moment[StateT], position: int) -> Moment[StateT]:
        raise ValueError("time cannot be taken back")


def vouches_for(event: object, snapshot: Snapshot) -> bool:
    """Whether an event's hash is that of a snapshot's state."""
    return type(event) is Played and event.hash == crc32(snapshot.state)
