"""What the rules of every game provide. ``core.turns`` and ``core.realtime`` each add to it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from core.engine.events import Batch, Event, MetaEvent, Reseeded, SeatChanged, SeatRenamed, Started
from core.engine.refusals import MatchReason
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.support.errors import Refused

StateT = TypeVar("StateT")
StartedT = TypeVar("StartedT", bound=Started)
Json = dict[str, Any]


class Rules(ABC, Generic[StateT, StartedT]):
    """One version of a game's rules: pure functions over an immutable state.

    Attributes:
        version: The number that a match under these rules stores in its first event.
        event_types: The game's own events, the first one included.
        upgrades: For each ``type`` of event that is no longer written, the function that turns
            its fields into those of its successor. It runs on every read; the log stays as it is.
        can_reseed: Whether chance is drawn during play, so that ``evolve`` takes ``Reseeded``.
    """

    version: int
    event_types: tuple[type[Event], ...]
    upgrades: Mapping[str, Callable[[Json], Json]] = MappingProxyType({})
    can_reseed = False

    @abstractmethod
    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> StartedT:
        """Return the first event of a new match, or raise Refused for a bad option.

        This is the only moment at which a game learns anything but its own events.
        """

    @abstractmethod
    def initial(self, started: StartedT) -> StateT:
        """Return the opening state."""

    @abstractmethod
    def evolve(self, state: StateT, event: Event) -> StateT:
        """Return the state after an event."""

    @abstractmethod
    def is_over(self, state: StateT) -> bool:
        """Whether the match has finished or was ended."""

    @abstractmethod
    def choices(self, state: StateT) -> list[str]:
        """Return the legal commands, without duplicates; none when the match is over."""

    @abstractmethod
    def options(self, state: StateT) -> Json:
        """Return the options as they now stand, in the form that ``start`` takes."""

    def check_start(self, started: StartedT) -> None:
        """Raise Refused unless ``start`` could have made this first event."""
        again = self.start(started.seed, self.options(self.initial(started)))
        common = {field: getattr(started, field) for field in Started.model_fields}
        if again.model_copy(update=common) != started:
            raise Refused.because(MatchReason.ILLEGAL_START)

    @abstractmethod
    def check_move(self, state: StateT, events: Batch) -> None:
        """Raise Refused unless legal play makes exactly these events."""

    def check_meta(self, state: StateT, event: MetaEvent) -> None:
        """Raise Refused unless this change beside the play is possible now."""
        if isinstance(event, SeatChanged | SeatRenamed):
            raise Refused.because(MatchReason.NO_SEATS)
        if isinstance(event, Reseeded) and not self.can_reseed:
            raise Refused.because(MatchReason.NO_FRESH_CHANCE)
