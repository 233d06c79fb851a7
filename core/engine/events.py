"""The events that every game shares. Each game adds its own beside its rules."""

from collections.abc import Hashable
from typing import ClassVar, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from core.engine.decks import Draw

SEEDS = 1 << 53
"""Drawn seeds are below this, so that they stay exact in every JSON reader."""
NAMELESS = "Player"
"""The stored name of a solo player who gave none."""

Origin = Literal["", "fork", "race"]
"""What a match was made from: nothing, a position of another, or a run to race against."""

_ValueT = TypeVar("_ValueT")


def added_later(default: _ValueT) -> _ValueT:
    """Declare a field that a released event has gained. Its default must never change.

    The default is not written, so a match that makes no use of the field stays readable for the
    releases before it.
    """
    return Field(default=default, exclude_if=lambda value: value == default)


class Frozen(BaseModel):
    """An immutable value that accepts exactly its declared fields and types."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True, defer_build=True)


class Event(Frozen):
    """A fact. It is stored under its ``type``, so its class may be renamed or moved."""

    type: str
    adds_position: ClassVar[bool] = True


Batch = tuple[Event, ...]
"""The events that one command made. They are stored together or not at all."""


class ForkPoint(Frozen):
    """The match and the position that a fork was copied from."""

    match: str
    position: int


class Started(Event):
    """The first event of a match; each game extends it with its options."""

    rules: int
    seed: int
    seed_chosen: bool = False
    forked_from: ForkPoint | None = None

    @property
    def origin(self) -> Origin:
        """What this match was made from."""
        return "" if self.forked_from is None else "fork"

    @property
    def ranks(self) -> bool:
        """Whether a match that began this way may enter the high scores."""
        return not self.seed_chosen and self.forked_from is None

    @property
    def draw(self) -> Draw | None:
        """The card that this match took from a deck, if later matches are to pass it over."""
        return None


class MetaEvent(Event):
    """Changes the state without adding a position, and outlasts an undo."""

    adds_position: ClassVar[bool] = False

    @property
    def subject(self) -> Hashable:
        """What it sets. With no move between them, a later event on it replaces an earlier."""
        return self.type


class Ended(MetaEvent):
    """The players ended the match as it stood."""

    type: Literal["ended"] = "ended"


class SeatChanged(MetaEvent):
    """A seat went to a bot or a human: to the one with this name, if there is a name."""

    type: Literal["seat-changed"] = "seat-changed"
    seat: str
    kind: str
    name: str | None = added_later(None)

    @property
    def subject(self) -> Hashable:
        """Who holds this one seat. A change without a name does not replace one with."""
        return self.type, self.seat, self.name is None


class SeatRenamed(MetaEvent):
    """A correction: whoever holds this seat has had this name all along."""

    type: Literal["seat-renamed"] = "seat-renamed"
    seat: str
    name: str

    @property
    def subject(self) -> Hashable:
        """The name on this one seat."""
        return self.type, self.seat


class Reseeded(MetaEvent):
    """A fork got chance of its own from here on, so that it gives away nothing of its source."""

    type: Literal["reseeded"] = "reseeded"
    seed: int = Field(ge=0, lt=SEEDS)


class PlayerNamed(MetaEvent):
    """The player of a solo game gave a name."""

    type: Literal["player-named"] = "player-named"
    name: str


class Titled(Event):
    """The match got a title. The timeline keeps it; games never see it."""

    type: Literal["titled"] = "titled"
    title: str


class Starred(Event):
    """The match became a favourite, or ceased to be one. Like a title, games never see it."""

    type: Literal["starred"] = "starred"
    starred: bool


class Undone(Event):
    """Play went back to an earlier position. The timeline resolves it; games never see it."""

    type: Literal["undone"] = "undone"
    position: int


SHARED_EVENTS = (Ended, SeatChanged, SeatRenamed, Reseeded, PlayerNamed, Titled, Starred, Undone)
