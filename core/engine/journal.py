"""What a match needs from storage, and what it hands over with each write."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from core.engine.events import Batch, Event
from core.engine.rules import Json
from core.engine.scoring import Result, Tally


class Snapshot(NamedTuple):
    """A real-time game's encoded state after this many events, which lead to this position."""

    version: int
    position: int
    state: bytes


class Summary(NamedTuple):
    """All that the projections learn from one match.

    It is a function of the match's events, so it can be derived again at any time. Only
    the snapshots add to the earlier ones; the rest replaces what was there.
    ``rules`` is the version of the rules that made it.
    """

    rules: int
    title: str
    length: int
    over: bool
    preview: Json
    results: tuple[Result, ...]
    tallies: dict[str, Tally]
    snapshots: tuple[Snapshot, ...] = ()


class Journal(Protocol):
    """The stored events of one match."""

    @property
    def id(self) -> str:
        """The match's id."""

    def read(self) -> Iterable[Batch]:
        """Return every batch, oldest first, or raise Damaged."""

    def read_events(self, first: int, count: int) -> Sequence[Event]:
        """Return up to this many events from a number on, or raise Damaged."""

    def snapshot_before(self, position: int | None) -> Snapshot | None:
        """Return the last sound snapshot at or before a position, or the last of all."""

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Store the batches and the summary after them, all or nothing.

        Args:
            expected: How many events the caller has seen.
            batches: The new events, grouped by command.
            summary: The match as it stands after them.

        Raises:
            Conflict: The journal holds any other number of events.
            StorageError: They could not be written.
        """

    def sibling(self) -> "Journal":
        """Return an empty journal for a new match of the same game."""
