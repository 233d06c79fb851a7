"""A timeline with the journal that stores it: what every match can do, whatever its game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Generic, Self

from core.engine.events import (
    SEEDS,
    Batch,
    Ended,
    ForkPoint,
    MetaEvent,
    PlayerNamed,
    Reseeded,
    Starred,
    Titled,
)
from core.engine.game import Game
from core.engine.journal import Journal
from core.engine.refusals import MatchReason
from core.engine.rules import StateT
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.engine.timeline import Timeline
from core.engine.wording import Line, PresentName
from core.support.chance import stream
from core.support.errors import Conflict, Refused
from core.support.text import TextReason, clean_name, clean_title


class StoredMatch(ABC, Generic[StateT]):
    """One match. Its timeline changes only after the journal has accepted the events.

    Every method that writes can raise Refused, Conflict or StorageError, and has then stored
    nothing. After a Conflict the match has caught up with the other writer.
    """

    timeline_type: ClassVar[type[Timeline[Any]]]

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
        started = game.rules.start(seed, options, context)
        first = started.model_copy(update={"seed_chosen": seed_chosen})
        return cls._create(game, journal, [(first,)])

    @classmethod
    def load(cls, game: Game[StateT], journal: Journal) -> Self:
        """Fold a stored match."""
        return cls(journal, cls._fold(game, journal))

    @classmethod
    def require(cls, match: "StoredMatch[Any]") -> Self:
        """Return a match from the store as this class, for a caller that knows its game."""
        if not isinstance(match, cls):
            raise TypeError(f"a match of {match.game.name} is no {cls.__name__}")
        return match

    @property
    def id(self) -> str:
        """The match's id in the store."""
        return self.journal.id

    @property
    def game(self) -> Game[StateT]:
        """The game, under the rules that the match began with."""
        return self.timeline.game

    @property
    def title(self) -> str:
        """The title that the players gave, or empty."""
        return self.timeline.title

    @property
    def state(self) -> StateT:
        """The state now."""
        return self.timeline.state

    @property
    def length(self) -> int:
        """The position now."""
        return self.timeline.position

    @property
    def over(self) -> bool:
        """Whether the match has finished or was ended."""
        return self.game.rules.is_over(self.state)

    @abstractmethod
    def state_at(self, position: int) -> StateT:
        """Return the state as it was at a position from 0 to ``length``."""

    @abstractmethod
    def replay_positions(self) -> Sequence[int]:
        """Return the positions at which a replay can rest."""

    @abstractmethod
    def move_list(
        self, present_name: PresentName | None = None
    ) -> Iterator[tuple[int, Line | None]]:
        """Yield each line of the move list with the position after it.

        It has the stored names, unless ``present_name`` says what they are today.
        Where reading is slow, it also yields None now and then, so that a caller can pause.
        """

    @abstractmethod
    def do(self, command: str) -> None:
        """Carry out one command."""

    def suggest(self, bot: str) -> str:
        """Return the command that this bot would give now."""
        self.require_running()
        bots = self.game.bots
        if not bots:
            raise Refused.because(MatchReason.NO_BOTS, game=self.game.title)
        if not isinstance(bot, str) or bot not in bots:
            raise Refused.because(MatchReason.UNKNOWN_BOT, bot=bot, bots=", ".join(bots))
        return bots[bot](self.state)

    def end(self) -> None:
        """End the match as it stands."""
        self.require_running()
        self._commit([self._checked(Ended())])

    def rename(self, title: str | None = None, name: str | None = None) -> None:
        """Set the title, the solo player's name, or both."""
        batches: list[Batch] = []
        if title is not None:
            batches.append((Titled(title=clean_title(title)),))
        if name is not None:
            batches.append(self._checked(PlayerNamed(name=clean_name(name))))
        if batches:
            self._commit(batches)

    def star(self, starred: bool) -> None:
        """Make the match a favourite, or no longer one. That is possible after the end too."""
        if starred != self.timeline.starred:
            self._commit([(Starred(starred=starred),)])

    def fork(self, position: int, fresh: bool = False) -> Self:
        """Copy the line of play up to a position into a new match that goes on from there.

        With ``fresh``, the copy has new chance from there on; otherwise the same as this match.
        """
        self._require_position(position)
        journal = self.journal.sibling()
        origin = ForkPoint(match=self.id, position=position)
        started = self.timeline.started.model_copy(update={"forked_from": origin})
        # The core draws no chance of its own, but the store has drawn the copy's id.
        reseeding = (
            [self._checked(Reseeded(seed=stream(started.seed, journal.id) % SEEDS))]
            if fresh
            else []
        )
        line = [batch for batch in self._line_until(position) if batch != (Ended(),)]
        return self._create(self.game, journal, [(started,), *line, *reseeding])

    def require_running(self) -> None:
        """Raise Refused if the match is over."""
        if self.over:
            raise Refused.because(MatchReason.MATCH_OVER)

    @classmethod
    def _create(cls, game: Game[StateT], journal: Journal, batches: Sequence[Batch]) -> Self:
        timeline = cls.timeline_type.fold(game, batches)
        journal.append(0, batches, timeline.summary())
        return cls(journal, timeline)

    @classmethod
    def _fold(cls, game: Game[StateT], journal: Journal) -> Timeline[StateT]:
        return cls.timeline_type.fold(game, journal.read())

    @abstractmethod
    def _line_until(self, position: int) -> list[Batch]:
        """Return the batches after the first that lead straight to a position."""

    def _commit(self, batches: Sequence[Batch]) -> None:
        following = self.timeline.after(batches)
        try:
            self.journal.append(self.timeline.version, batches, following.summary())
        except Conflict:
            self.timeline = self._fold(self.game, self.journal)
            raise
        self.timeline = following

    def _checked(self, event: MetaEvent) -> Batch:
        self.game.rules.check_meta(self.state, event)
        return (event,)

    def _require_command(self, command: object) -> None:
        self.require_running()
        if not isinstance(command, str):
            raise Refused.because(TextReason.NOT_TEXT, value=ascii(command))

    def _require_position(self, position: object) -> None:
        if type(position) is not int or not 0 <= position <= self.length:
            raise Refused.because(
                MatchReason.UNKNOWN_POSITION, position=position, length=self.length
            )
