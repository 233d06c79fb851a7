"""The fold of a real-time game. It keeps only the present, so that memory stays flat."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

from core.engine.events import Batch, Starred, Titled
from core.engine.journal import Snapshot, Summary
from core.engine.rules import StateT
from core.engine.timeline import Timeline
from core.realtime.game import RealTimeGame
from core.realtime.rules import Played

TICKS_PER_SNAPSHOT = 300


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RealTimeTimeline(Timeline[StateT]):
    """A timeline whose position counts ticks. A ``ReplayReader`` finds the earlier states.

    Attributes:
        snapshots: The snapshots that the latest ``after`` has taken.
    """

    game: RealTimeGame[StateT]
    snapshots: tuple[Snapshot, ...] = ()

    def after(self, batches: Iterable[Batch]) -> Self:
        """Return the timeline that these further batches lead to, checking every hash."""
        rules = self.game.rules
        state, position, version = self.state, self.position, self.version
        title, starred = self.title, self.starred
        snapshots = []
        for (event,) in batches:
            version += 1
            if type(event) is Titled:
                title = event.title
                continue
            if type(event) is Starred:
                starred = event.starred
                continue
            block = position // TICKS_PER_SNAPSHOT
            state = rules.evolve(state, event)
            position = rules.tick(state)
            if position // TICKS_PER_SNAPSHOT > block:
                snapshots.append(Snapshot(version, position, rules.encode(state)))
        return replace(
            self,
            state=state,
            position=position,
            version=version,
            title=title,
            starred=starred,
            snapshots=tuple(snapshots),
        )

    def summary(self) -> Summary:
        """Return what the projections keep of this match, with the new snapshots."""
        return self._summary(())._replace(snapshots=self.snapshots)

    def skipping_to(self, snapshot: Snapshot, batches: Iterable[Batch]) -> Self:
        """Return what ``after`` would, taking the snapshot's word for the play before it.

        Raises:
            ValueError: The snapshot is not the one that the events vouch for.
        """
        timeline, remaining = self, iter(batches)
        version, position = self.version, self.position
        for batch in remaining:
            version += len(batch)
            if type(event := batch[0]) is not Played:
                timeline = timeline.after([batch])
                continue
            position += event.ticks
            if version == snapshot.version and vouches_for(event, snapshot):
                state = self.game.rules.restore(timeline.state, snapshot.state)
                if self.game.rules.tick(state) == position:
                    skipped = replace(timeline, state=state, position=position, version=version)
                    return skipped.after(remaining)
        raise ValueError("the snapshot does not belong to these events")


def vouches_for(event: object, snapshot: Snapshot) -> bool:
    """Whether an event's hash is that of a snapshot's state."""
    return type(event) is Played and event.hash == crc32(snapshot.state)
