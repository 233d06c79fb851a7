"""What the rules of a game of turns add: whose turn it is, and what a command causes."""

from abc import abstractmethod
from enum import Enum, auto
from typing import NamedTuple

from core.engine.events import Batch
from core.engine.refusals import MatchReason
from core.engine.rules import Rules, StartedT, StateT
from core.support.errors import Refused


class TurnKind(Enum):
    """What a seat is asked to do. It settles what plays itself, and what can be taken back."""

    CHOICE = auto()
    """To choose among several moves. An undo returns here."""
    FORCED = auto()
    """To make the only legal move, which may play itself."""
    ENTRY = auto()
    """To enter a fact from outside, such as a real die's number. A slip can be corrected."""
    FINAL = auto()
    """To do something that reveals what was hidden, such as a roll or a guess."""


class Turn(NamedTuple):
    """Whom a running match waits for.

    Attributes:
        seat: The seat that is to act.
        kind: What it is to do.
        bot: The computer player that holds the seat, or None if a person does.
    """

    seat: str
    kind: TurnKind
    bot: str | None = None


class Holder(NamedTuple):
    """Who holds a seat.

    Attributes:
        name: The stored name of the seat's player.
        bot: The computer player that holds it, or None if a person does.
    """

    name: str
    bot: str | None = None


class TurnRules(Rules[StateT, StartedT]):
    """The rules of a game in which nothing happens until a seat gives a command."""

    @abstractmethod
    def turn(self, state: StateT) -> Turn:
        """Return whom a running match waits for."""

    @abstractmethod
    def seats(self, state: StateT) -> dict[str, Holder]:
        """Return who holds each seat, in the order of play."""

    @abstractmethod
    def decide(self, state: StateT, command: str) -> Batch:
        """Return the events that a command causes in a running match, or raise Refused."""

    def check_move(self, state: StateT, events: Batch) -> None:
        """Raise Refused unless one of the choices makes exactly these events."""
        if not any(self.decide(state, command) == events for command in self.choices(state)):
            raise Refused.because(MatchReason.ILLEGAL_MOVE)
