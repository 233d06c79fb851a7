"""What the rules of a real-time game add: input, ticks, and a state that can be hashed.

Such a game stores only the player's input. Everything else follows from playing that input again,
and a hash of the state after every interval proves that it still leads to the same place.
"""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Annotated, Literal, NamedTuple
from zlib import crc32

from pydantic import Field, NonNegativeInt

from core.engine.events import Batch, Event, MetaEvent
from core.engine.refusals import MatchReason
from core.engine.rules import Rules, StartedT, StateT
from core.support.errors import Damaged, Refused
from core.support.language import _

TICKS_PER_EVENT = 30


class Cue(NamedTuple):
    """Something that happened in a tick, for sound, particles and marks. It is never stored."""

    tick: int
    kind: str
    x: int
    y: int
    value: int


class Played(Event):
    """An interval of time passed.

    Attributes:
        ticks: How many ticks.
        inputs: Each change of input: after how many of these ticks, and the new input.
        hash: The CRC-32 of the encoded state afterwards.
    """

    type: Literal["played"] = "played"
    ticks: int = Field(ge=0, le=TICKS_PER_EVENT)
    inputs: tuple[tuple[NonNegativeInt, Annotated[int, Field(ge=0, lt=1 << 32)]], ...]
    hash: int


class RealTimeRules(Rules[StateT, StartedT]):
    """The rules of a game whose position is the number of ticks played.

    Attributes:
        ticks_per_second: The pace of live play.
    """

    ticks_per_second: int

    @abstractmethod
    def parse_input(self, command: str) -> int:
        """Return the input that a command stands for, or raise Refused."""

    @abstractmethod
    def advance(
        self, state: StateT, inputs: Mapping[int, int], ticks: int
    ) -> tuple[StateT, list[Cue]]:
        """Play this many ticks, or until the game is over, and return the state and the cues.

        ``inputs`` maps a number of ticks played, from 0 to all of them, to the input from then on.
        """

    @abstractmethod
    def amend(self, state: StateT, event: MetaEvent) -> StateT:
        """Return the state after an event that takes no time."""

    @abstractmethod
    def tick(self, state: StateT) -> int:
        """Return the ticks played."""

    @abstractmethod
    def held_input(self, state: StateT) -> int:
        """Return the input in force."""

    @abstractmethod
    def encode(self, state: StateT) -> bytes:
        """Return all that play can change, in a form that never changes for a rules version."""

    @abstractmethod
    def restore(self, base: StateT, encoded: bytes) -> StateT:
        """Return an encoded state, taking what play cannot change from another of its match."""

    def record(self, after: StateT, inputs: Mapping[int, int], ticks: int) -> Played:
        """Return the event for an interval that led to this state."""
        return Played(ticks=ticks, inputs=tuple(inputs.items()), hash=crc32(self.encode(after)))

    def replay(self, state: StateT, played: Played) -> tuple[StateT, list[Cue]]:
        """Play a stored interval again, or raise Damaged if it does not lead where it once did."""
        after, cues = self.advance(state, dict(played.inputs), played.ticks)
        end = self.tick(state) + played.ticks
        if self.tick(after) != end or crc32(self.encode(after)) != played.hash:
            raise Damaged(
                _(
                    "From tick {tick} on, this run does not replay as it was played.",
                    tick=self.tick(state),
                )
            )
        return after, cues

    def check_move(self, state: StateT, events: Batch) -> None:
        """Raise Refused unless this is one well-formed interval. Playing it checks its hash."""
        played, *more = events
        if not more and type(played) is Played:
            offsets = [at for at, _held in played.inputs]
            if offsets == sorted({at for at in offsets if at <= played.ticks}):
                return
        raise Refused.because(MatchReason.ILLEGAL_MOVE)

    def evolve(self, state: StateT, event: Event) -> StateT:
        """Return the state after an event."""
        if type(event) is Played:
            return self.replay(state, event)[0]
        if isinstance(event, MetaEvent):
            return self.amend(state, event)
        raise ValueError(f"{event.type} cannot happen here")
