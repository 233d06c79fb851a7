"""What a match needs from storage, and what it hands over with each write."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from core.engine.decks import Draw
from core.engine.events import Batch, Event, Origin
from core.engine.recall import Answer
from core.engine.rules import Json
from core.engine.scoring import Placings, Result, Tally


class Snapshot(NamedTuple):
    """A real-time game's encoded state after this many events, which lead to this position."""

    version: int
    position: int
    state: bytes


class Summary(NamedTuple):
    """All that the projections learn from one match.

    It is a function of the match's events, so it can be derived again at any time.

    Attributes:
        rules: The version of the rules that made it.
        title: The match's title, or empty.
        length: Its last position.
        over: Whether it has finished or was ended.
        preview: The game's own summary, for lists.
        origin: What it was made from, if it is not a match of its own.
        ranks: Whether it may enter the high scores.
        results: What it gives each name, once it is decided.
        stated_results: The results that its match file states.
        tallies: What it adds to each name's statistics, once it is decided.
        rescore: Whether results and tallies may differ from those stored before.
        draw: The card that it began with, if any.
        answer: Whether its player knew that card, once it is decided.
        placings: How its sides stand, once it ranks and has a winner.
        deciding_event: With placings, the number of the event that brought the win.
        starred: Whether it is a favourite.
        people: The stored names of the people who take part in it, or have.
        labels: What sets it apart in lists.
        snapshots: New snapshots. Only these add to what is stored; the rest replaces it.
    """

    rules: int
    title: str
    length: int
    over: bool
    preview: Json
    origin: Origin
    ranks: bool
    results: tuple[Result, ...]
    stated_results: tuple[Result, ...]
    tallies: dict[str, Tally]
    rescore: bool
    draw: Draw | None
    answer: Answer | None = None
    placings: Placings = ()
    deciding_event: int = 0
    starred: bool = False
    people: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    snapshots: tuple[Snapshot, ...] = ()


class Journal(Protocol):
    """The stored events of one match."""

    @property
    def id(self) -> str:
        """The match's id."""

    def read(self, first: int = 0) -> Iterable[Batch]:
        """Return the batches from this event number on, oldest first.

        Raises:
            Conflict: The match has been deleted.
            Damaged: An event is missing, or is not what was written.
        """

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
