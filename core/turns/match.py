"""The controller of every game: commands in, events to a journal, state out."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Self

from core.engine.events import (
    Batch,
    Ended,
    ForkPoint,
    MetaEvent,
    PlayerNamed,
    SeatChanged,
    Titled,
    Undone,
)
from core.engine.journal import Journal
from core.engine.rules import Game, Line, StateT
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.turns.timeline import Timeline
from core.support.errors import Conflict, Refused
from core.support.language import _
from core.support.text import clean_name, clean_title


class Match(Generic[StateT]):
    """One match. Its state changes only after the journal has accepted the events.

    Every method that writes can raise Refused, Conflict or StorageError, and has then stored
    nothing. After a Conflict the match has caught up with the other writer.
    """

    timeline_type: type[Timeline[Any]] = Timeline

    def __init__(self, journal: Journal, timeline: Timeline[StateT]) -> None:
        self.journal = journal
        self.timeline = timeline

    @classmethod
    def start(
        cls,
        game: Game[StateT],
        journal: Journal,
        options: Mapping[str, object],
        *,
        seed: int,
        seed_chosen: bool,
        context: StartContext = EMPTY_CONTEXT,
    ) -> Self:
        """Begin a match in an empty journal."""
        started = game.start(seed, options, context).model_copy(update={"seed_chosen": seed_chosen})
        return cls._create(game, journal, [(started,)])

    @classmethod
    def load(cls, game: Game[StateT], journal: Journal) -> Self:
        """Fold a stored match."""
        return cls(journal, cls._fold(game, journal))

    @property
    def id(self) -> str:
        """The match's id in the store."""
        return self.journal.id

    @property
    def game(self) -> Game[StateT]:
        """The rules."""
        return self.timeline.game

    @property
    def title(self) -> str:
        """The title that the players gave, or empty."""
        return self.timeline.title

    @property
    def state(self) -> StateT:
        """The state now."""
        return self.timeline.now.state

    @property
    def length(self) -> int:
        """The position now."""
        return self.timeline.now.position

    @property
    def over(self) -> bool:
        """Whether the match has finished or was ended."""
        return self.game.outcome(self.state) is not None

    @property
    def is_flushed(self) -> bool:
        """Whether the journal has been handed everything, as it always has in a game of turns."""
        return True

    def flush(self) -> None:
        """Hand the journal whatever it does not have yet."""

    def can_undo(self, entries: bool = False) -> bool:
        """Whether ``undo`` would find something to take back."""
        return not self.over and self.timeline.undo_position(entries) is not None

    def state_at(self, position: int) -> StateT:
        """Return the state as it was at a position from 0 to ``length``."""
        self._require_position(position)
        return self.timeline.state_at(position)

    def replay_positions(self) -> Sequence[int]:
        """Return the positions at which a replay can rest: the ends, and after each line."""
        return sorted({0, *(position for position, _line in self.timeline.lines()), self.length})

    def move_list(self) -> Iterator[tuple[int, Line | None]]:
        """Yield the move list, each line with the position after it.

        Where that is slow, it also yields None now and then, so that a caller can take a break.
        """
        return self.timeline.lines()

    def cues(self, start: int, end: int) -> Sequence[Any]:
        """Return what happened between two positions that their states do not show."""
        return ()

    def suggest(self, bot: str) -> str:
        """Return the command that this bot would give now."""
        self._require_running()
        bots = self.game.bots
        if not bots:
            raise Refused(_("{game} has no computer players.", game=self.game.title))
        if not isinstance(bot, str) or bot not in bots:
            raise Refused(_("There is no bot {bot!r}. Try {bots}.", bot=bot, bots=", ".join(bots)))
        return bots[bot](self.state)

    def do(self, command: str) -> None:
        """Carry out one command for whoever is in turn."""
        self._require_command(command)
        self._commit([self.game.decide(self.state, command)])

    def advance(self, ticks: int) -> Sequence[object]:
        """Let time pass. Only a ``RealTimeMatch`` can; here it raises Refused."""
        raise Refused(_("{game} is played in turns, so it has no ticks.", game=self.game.title))

    def undo(self, entries: bool = False) -> None:
        """Go back to a person's last choice, or with ``entries`` to their last choice or entry."""
        self._require_running()
        position = self.timeline.undo_position(entries)
        if position is None:
            raise Refused(_("There is no move to take back: only a person's choice can be."))
        self._commit([(Undone(position=position),)])

    def end(self) -> None:
        """End the match as it stands."""
        self._require_running()
        self._commit([self._allowed(Ended())])

    def seat(self, seat: str, kind: str) -> None:
        """Hand a seat to a bot or a human."""
        self._require_running()
        self._commit([self._allowed(SeatChanged(seat=clean_name(seat), kind=clean_name(kind)))])

    def rename(self, title: str | None = None, name: str | None = None) -> None:
        """Set the title, the solo player's name, or both."""
        batches: list[Batch] = []
        if title is not None:
            batches.append((Titled(title=clean_title(title)),))
        if name is not None:
            batches.append(self._allowed(PlayerNamed(name=clean_name(name))))
        if batches:
            self._commit(batches)

    def fork(self, position: int) -> Self:
        """Copy the line of play up to a position into a new match that goes on from there."""
        self._require_position(position)
        origin = ForkPoint(match=self.id, position=position)
        started = self.timeline.started.model_copy(update={"forked_from": origin})
        line = [batch for batch in self._line_until(position) if batch != (Ended(),)]
        return self._create(self.game, self.journal.sibling(), [(started,), *line])

    @classmethod
    def _create(cls, game: Game[StateT], journal: Journal, batches: Sequence[Batch]) -> Self:
        timeline = cls.timeline_type.fold(game, batches)
        journal.append(0, batches, timeline.summary())
        return cls(journal, timeline)

    @classmethod
    def _fold(cls, game: Game[StateT], journal: Journal) -> Timeline[StateT]:
        return Timeline.fold(game, journal.read())

    def _line_until(self, position: int) -> list[Batch]:
        return self.timeline.batches_until(position)

    def _commit(self, batches: Sequence[Batch]) -> None:
        following = self.timeline.after(batches)
        try:
            self.journal.append(self.timeline.version, batches, following.summary())
        except Conflict:
            self.timeline = self._fold(self.game, self.journal)
            raise
        self.timeline = following

    def _allowed(self, event: MetaEvent) -> Batch:
        self.game.allow(self.state, event)
        return (event,)

    def _require_command(self, command: object) -> None:
        self._require_running()
        if not isinstance(command, str):
            raise Refused(_("{value} is not text.", value=ascii(command)))

    def _require_running(self) -> None:
        if self.over:
            raise Refused(_("This match is over."))

    def _require_position(self, position: object) -> None:
        if type(position) is not int or not 0 <= position <= self.length:
            raise Refused(
                _(
                    "There is no position {position!r}: this match runs from 0 to {length}.",
                    position=position,
                    length=self.length,
                )
            )
