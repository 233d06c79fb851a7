"""A journal in a list, for testing the controller and the rules without a database."""

from collections.abc import Sequence
from itertools import accumulate, chain, islice

from core.engine.events import Batch, Event
from core.engine.journal import Snapshot, Summary
from core.support.errors import Conflict, Error


class ListJournal:
    """A journal in memory. While ``failure`` is set, every append raises it."""

    id = "unsaved"

    def __init__(self) -> None:
        self.batches: list[Batch] = []
        self.snapshots: list[Snapshot] = []
        self.version = 0
        self.failure: Error | None = None

    def read(self, first: int = 0) -> list[Batch]:
        """Return the batches from this event number on, oldest first."""
        numbers = accumulate(map(len, self.batches), initial=0)
        return [batch for batch, at in zip(self.batches, numbers, strict=False) if at >= first]

    def read_events(self, first: int, count: int) -> list[Event]:
        """Return up to this many events from a number on."""
        return list(islice(chain.from_iterable(self.batches), first, first + count))

    def snapshot_before(self, position: int | None) -> Snapshot | None:
        """Return the last snapshot at or before a position, or the last of all."""
        earlier = [s for s in self.snapshots if position is None or s.position <= position]
        return earlier[-1] if earlier else None

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Keep the batches if the caller has seen all earlier ones."""
        if self.failure is not None:
            raise self.failure
        if expected != self.version:
            raise Conflict("Someone else wrote first.")
        self.batches.extend(batches)
        self.snapshots.extend(summary.snapshots)
        self.version += sum(map(len, batches))

    def sibling(self) -> "ListJournal":
        """Return an empty journal."""
        return ListJournal()
