"""The layer between a match of turns and its front ends. It has neither a clock nor a screen.

The session says who may act and what plays itself, and tells every listener of each change. A
front end adds only timing and drawing.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Generic, NamedTuple

from core.engine.events import Batch
from core.engine.refusals import MatchReason
from core.engine.rules import StateT
from core.support.errors import Refused
from core.turns.match import TurnMatch
from core.turns.rules import Turn, TurnKind


class Change(NamedTuple, Generic[StateT]):
    """What listeners are told, once it is stored.

    Attributes:
        before: The state until now.
        after: The state from now on.
        version: The match's version from now on.
        turn: The turn that was played. None for every other change: an undo or a redo, a skip, an
            end, a seat, a name, or catching up after a conflict.
    """

    before: StateT
    after: StateT
    version: int
    turn: Turn | None


class Session(Generic[StateT]):
    """One match in play. Read from ``match``, and write only through the session.

    A method that writes raises as those of ``TurnMatch`` do. Call it from one thread at a time.

    Attributes:
        match: The match.
        plays_forced_moves: Whether a person's only legal move plays itself.
    """

    def __init__(self, match: TurnMatch[StateT], plays_forced_moves: bool = True) -> None:
        self.match = match
        self.plays_forced_moves = plays_forced_moves
        self._listeners: list[Callable[[Change[StateT]], object]] = []

    @property
    def version(self) -> int:
        """The number of stored events. It grows with every change, an undo included."""
        return self.match.timeline.version

    @property
    def turn(self) -> Turn | None:
        """Whom the match waits for, or None once it is over."""
        return None if self.match.over else self.match.game.rules.turn(self.match.state)

    @property
    def plays_itself(self) -> bool:
        """Whether the next command needs no person: a computer's, or a forced move."""
        turn = self.turn
        if turn is None:
            return False
        return turn.bot is not None or (turn.kind is TurnKind.FORCED and self.plays_forced_moves)

    def may_act(self, seat: str) -> bool:
        """Whether the match waits for a person in this seat."""
        turn = self.turn
        return turn is not None and turn.seat == seat and turn.bot is None

    def choices(self, seat: str) -> list[str]:
        """Return the commands that the person in a seat may give now."""
        return self.match.game.rules.choices(self.match.state) if self.may_act(seat) else []

    def submit(self, seat: str, command: str, version: int) -> None:
        """Play a person's command.

        Args:
            seat: Where the person sits.
            command: What they do.
            version: The version that they were looking at. So a command that arrives late or
                twice is refused, instead of being played in a position it was not meant for.
        """
        self._require_version(version)
        turn = self._running_turn()
        if turn.seat != seat:
            raise Refused.because(MatchReason.NOT_YOUR_TURN)
        if turn.bot is not None:
            raise Refused.because(MatchReason.COMPUTER_SEAT)
        with self._telling_listeners(turn):
            self.match.do(command)

    def play_automatically(self) -> None:
        """Play the one command that ``plays_itself`` announces."""
        turn = self._running_turn()
        if not self.plays_itself:
            raise Refused.because(MatchReason.PERSON_TO_ACT)
        command = self.choices(turn.seat)[0] if turn.bot is None else self.match.suggest(turn.bot)
        with self._telling_listeners(turn):
            self.match.do(command)

    def undo(self) -> None:
        """Take back a person's last choice or entry, with all that followed it."""
        with self._telling_listeners():
            self.match.undo(entries=True)

    def redo(self) -> None:
        """Bring back all that has been taken back since the last move."""
        with self._telling_listeners():
            self.match.redo()

    def skip(self, commands: Iterable[str], version: int) -> None:
        """Play in one go what ``autoplay.computers_commands`` has worked out for a version."""
        self._require_version(version)
        with self._telling_listeners():
            self.match.do_all(commands)

    def end(self) -> None:
        """End the match as it stands."""
        with self._telling_listeners():
            self.match.end()

    def hand_over(self, seat: str, kind: str, name: str | None = None) -> None:
        """Hand a seat to a bot or a human, who with a name is someone new from here on."""
        with self._telling_listeners():
            self.match.hand_over(seat, kind, name)

    def correct_seat(self, seat: str, name: str) -> None:
        """Correct the name of whoever holds a seat, also after the end."""
        with self._telling_listeners():
            self.match.correct_seat(seat, name)

    def rename(self, title: str | None = None, name: str | None = None) -> None:
        """Set the title, the solo player's name, or both."""
        with self._telling_listeners():
            self.match.rename(title, name)

    def adopt(self, batch: Batch) -> None:
        """Fold the first of the match's ``unseen`` batches, which another writer has stored.

        One at a time, so that listeners hear of each turn as if it had been played here.
        """
        before, turn = self.match.timeline, self.turn
        self.match.adopt([batch])
        self._tell_listeners(before.state, turn if self.match.length > before.position else None)

    def subscribe(self, listener: Callable[[Change[StateT]], object]) -> Callable[[], None]:
        """Tell a listener of every change from now on, and return the function that ends this.

        A listener must not write while it is being told: the others have yet to hear. If one
        raises, the error reaches the writer after all have heard, and the change stays stored.
        """
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener)

    def _require_version(self, version: int) -> None:
        if version != self.version:
            raise Refused.because(MatchReason.OUT_OF_DATE)

    def _running_turn(self) -> Turn:
        self.match.require_running()
        return self.match.game.rules.turn(self.match.state)

    @contextmanager
    def _telling_listeners(self, turn: Turn | None = None) -> Iterator[None]:
        before, played = self.match.timeline, None
        try:
            yield
            played = turn
        finally:
            # After a Conflict too, because the match has then caught up with the other writer.
            if self.match.timeline is not before:
                self._tell_listeners(before.state, played)

    def _tell_listeners(self, before: StateT, turn: Turn | None) -> None:
        change = Change(before, self.match.state, self.version, turn)
        # The stack calls every listener, even if one before it has failed.
        with ExitStack() as calls:
            for listener in reversed(self._listeners):
                calls.callback(listener, change)
