"""The interface that a game implements: a few pure functions over an immutable state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from core.engine.events import Batch, Event, MetaEvent, SeatChanged, Started
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.support.errors import Refused
from core.support.language import _

StateT = TypeVar("StateT")
Json = dict[str, Any]
Tally = Mapping[str, int]
"""Counts that add up across matches; "matches" is always among them."""

NAMELESS = "Player"
"""The stored name of a solo player who gave none."""


def solo_name(name: str) -> str:
    """Return a solo player's name as people read it."""
    return _("Player") if name == NAMELESS else name


class Result(NamedTuple):
    """What one finished match gives one name, on one of the game's high-score lists."""

    name: str
    points: int
    category: str = ""


class Score(NamedTuple):
    """A figure and the id of the match that set it."""

    points: int
    match: str


class Line(NamedTuple):
    """One line of a move list.

    Attributes:
        text: What happened, in the current language.
        actor: The seat that acted, if the game has seats.
        token: A short value to show beside the text, such as the die's face.
        kind: What sort of moment it is, for a game's own icons.
        marked: Whether the replay's scrubber marks this moment.
    """

    text: str
    actor: str = ""
    token: str = ""
    marked: bool = False
    kind: str = ""


class Game(ABC, Generic[StateT]):
    """The rules of one game. No method keeps or changes anything.

    Attributes:
        name: The game's key in commands and in the store.
        title: Its name on screen.
        rules_version: The version that new matches pin.
        event_types: Its own events, the first one included.
        bots: Its computer players by name, weakest first; each returns a command.
        categories: The names of its high-score lists, if it keeps several.
    """

    name: str
    title: str
    rules_version: int
    event_types: tuple[type[Event], ...]
    bots: Mapping[str, Callable[[StateT], str]]
    categories: tuple[str, ...] = ()

    # Deciding: the only methods that say no.

    @abstractmethod
    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> Started:
        """Return the first event of a new match, or raise Refused for a bad option.

        This is the only moment at which a game learns anything but its own events.
        """

    @abstractmethod
    def decide(self, state: StateT, command: str) -> Batch:
        """Return the events that a command causes in a running match, or raise Refused."""

    def allow(self, state: StateT, event: MetaEvent) -> None:
        """Raise Refused unless this change beside the play is possible now."""
        if isinstance(event, SeatChanged):
            raise Refused(_("{game} has no seats to hand over.", game=self.title))

    def check_start(self, started: Started) -> None:
        """Raise Refused unless ``start`` could have made this first event."""
        again = self.start(started.seed, self.options(self.initial(started)))
        common = {field: getattr(started, field) for field in Started.model_fields}
        if again.model_copy(update=common) != started:
            raise Refused(_("No match can begin like this."))

    def check_move(self, state: StateT, events: Batch) -> None:
        """Raise Refused unless a legal command makes exactly these events."""
        if not any(self.decide(state, command) == events for command in self.choices(state)):
            raise Refused(_("This move is not legal here."))

    def can_return_to(self, state: StateT) -> bool:
        """Whether an undo stops at this state. By default nothing can be taken back."""
        return False

    def is_entry(self, state: StateT) -> bool:
        """Whether a person enters a fact from outside here, and so may have to correct it."""
        return False

    # Folding: facts in, state out.

    @abstractmethod
    def initial(self, started: Started) -> StateT:
        """Return the opening state."""

    @abstractmethod
    def evolve(self, state: StateT, event: Event) -> StateT:
        """Return the state after an event."""

    # Reading a state.

    @abstractmethod
    def choices(self, state: StateT) -> list[str]:
        """Return the legal commands, without duplicates; none when the match is over."""

    @abstractmethod
    def outcome(self, state: StateT) -> tuple[Result, ...] | None:
        """Return None while the match runs, then its results for the high scores."""

    @abstractmethod
    def view(self, state: StateT) -> Json:
        """Return the public JSON."""

    @abstractmethod
    def options(self, state: StateT) -> Json:
        """Return the options as they now stand, in the form that ``start`` takes."""

    @abstractmethod
    def preview(self, state: StateT) -> Json:
        """Return the little that lists of matches keep, to show a match without loading it."""

    @abstractmethod
    def high_scores(self, history: Sequence[Score]) -> list[Score]:
        """Return what one name's results, oldest first, put on the high-score list."""

    def tally(self, state: StateT, events: Iterable[Event]) -> dict[str, Tally]:
        """Return what a finished match adds to each name's statistics.

        ``events`` are the line of play, the latest first; a real-time game keeps only the last.
        """
        return {}

    # Wording, in the current language.

    @abstractmethod
    def caption(self, preview: Json) -> tuple[str, str]:
        """Return who plays, and how far they got."""

    @abstractmethod
    def describe(self, state: StateT) -> list[str]:
        """Return the position as lines of text."""

    @abstractmethod
    def narrate(self, before: StateT, events: Batch, after: StateT) -> Line | None:
        """Return the move list's line for a command, or None if the next one completes it."""

    def display_name(self, name: str) -> str:
        """Return a stored name as people read it; games translate their default names."""
        return name

    def category_name(self, category: str) -> str:
        """Return what one of the high-score lists is called."""
        return category
