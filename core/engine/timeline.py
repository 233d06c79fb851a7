"""The fold: what follows from a match's events, as an immutable value."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Generic, Self

from core.engine.events import Batch, Event, Started
from core.engine.game import Game
from core.engine.journal import Summary
from core.engine.names import is_person
from core.engine.rules import StateT
from core.support.errors import Damaged, Unsupported
from core.support.language import _


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Timeline(ABC, Generic[StateT]):
    """A match after some events. Games of turns and real-time games each have their own kind.

    Attributes:
        game: The game, under the rules that the match began with.
        started: The first event.
        state: The state at the end of the line of play.
        position: How long the line of play is.
        version: The number of events folded. It only grows, while an undo lowers the position.
        title: The latest title, or empty.
        starred: Whether the match is a favourite.
    """

    game: Game[StateT]
    started: Started
    state: StateT
    position: int = 0
    version: int = 1
    title: str = ""
    starred: bool = False

    @classmethod
    def fold(cls, game: Game[Any], batches: Iterable[Batch]) -> Self:
        """Fold a whole match, or raise Damaged if these rules cannot play it."""
        remaining = iter(batches)
        started = next(remaining, (None,))[0]
        if not isinstance(started, Started):
            raise Damaged(_("The beginning of this match is missing."))
        if started.rules > game.rules.version:
            raise Unsupported(_("This match needs a newer Spielkiste."))
        with _illegal_as_damaged():
            if started.rules != game.rules.version:
                raise ValueError("the match began under older rules")
            opening = cls(game=game, started=started, state=game.rules.initial(started))
            return opening.after(remaining)

    def after_stored(self, batches: Iterable[Batch]) -> Self:
        """Fold further batches from storage, or raise Damaged if they do not fit the rules."""
        with _illegal_as_damaged():
            return self.after(batches)

    @property
    def over(self) -> bool:
        """Whether the match has finished or was ended."""
        return self.game.rules.is_over(self.state)

    @abstractmethod
    def after(self, batches: Iterable[Batch]) -> Self:
        """Return the timeline that these further batches lead to."""

    @abstractmethod
    def summary(self) -> Summary:
        """Return what the projections keep of this match."""

    def can_return_to(self, position: int) -> bool:
        """Whether an undo from here may lead to this position. By default nothing is taken back."""
        return False

    def _summary(
        self, line_of_play: Iterable[Event], *, rewound: bool = False, deciding_event: int = 0
    ) -> Summary:
        scoring, state, started, over = self.game.scoring, self.state, self.started, self.over
        decided, ranks = scoring.is_decided(state), started.ranks
        # A fork's beginning has been counted with its source.
        counts = decided and started.forked_from is None
        stated_results = scoring.stated_results or scoring.results
        return Summary(
            rules=started.rules,
            title=self.title,
            length=self.position,
            over=over,
            preview=self.game.preview(state),
            origin=started.origin,
            ranks=ranks,
            results=scoring.results(state) if decided and ranks else (),
            stated_results=stated_results(state) if over and ranks else (),
            tallies=scoring.tally(state, line_of_play) if counts else {},
            # An undo may have taken back what decided the match.
            rescore=decided or rewound,
            draw=started.draw,
            answer=scoring.answer(state) if counts else None,
            placings=scoring.placings(state) if scoring.placings and decided and ranks else (),
            deciding_event=deciding_event,
            starred=self.starred,
            people=tuple(filter(is_person, scoring.names(state))),
            labels=self.game.labels(self),
        )


@contextmanager
def _illegal_as_damaged() -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as illegal:
        raise Damaged(_("The events of this match do not fit the rules.")) from illegal
