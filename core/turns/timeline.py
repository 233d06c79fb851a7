"""The fold: a match's events become its line of play, with the state at every position."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, NamedTuple, Self

from core.engine.events import Batch, Event, MetaEvent, Started, Titled, Undone
from core.engine.journal import Snapshot, Summary
from core.engine.rules import Game, Line, StateT
from core.support.errors import Damaged
from core.support.language import _


class Moment(NamedTuple, Generic[StateT]):
    """A link in the line of play: a command's events, and where they led."""

    position: int
    state: StateT
    events: Batch
    previous: "Moment[StateT] | None"


@dataclass(frozen=True, eq=False, repr=False)
class Timeline(Generic[StateT]):
    """Everything that follows from a match's events, as an immutable value.

    Attributes:
        game: The rules.
        started: The first event.
        now: The end of the line of play.
        version: The number of events folded. It only grows, while an undo lowers the position.
        title: The latest title, or empty.
        snapshots: Those that the last ``after`` came by; only a real-time game takes any.
    """

    game: Game[StateT]
    started: Started
    now: Moment[StateT]
    version: int = 1
    title: str = ""
    snapshots: tuple[Snapshot, ...] = ()

    @classmethod
    def fold(cls, game: Game[StateT], batches: Iterable[Batch]) -> Self:
        """Fold a whole match, or raise Damaged if these rules cannot play it."""
        remaining = iter(batches)
        started = next(remaining, (None,))[0]
        if not isinstance(started, Started):
            raise Damaged(_("The beginning of this match is missing."))
        if started.rules > game.rules_version:
            raise Damaged(_("This match needs the rules of a newer Spielkiste."))
        try:
            opening = Moment(0, game.initial(started), (started,), None)
            return cls(game, started, opening).after(remaining)
        except (ValueError, LookupError) as illegal:
            raise Damaged(_("The events of this match do not fit the rules.")) from illegal

    def after(self, batches: Iterable[Batch]) -> Self:
        """Return the timeline that these further commands lead to."""
        now, version, title = self.now, self.version, self.title
        for batch in batches:
            first = batch[0]
            if type(first) is Titled:
                title = first.title
            elif type(first) is Undone:
                now = self._rewind(now, first.position)
            else:
                now = self._extend(now, batch)
            version += len(batch)
        return replace(self, now=now, version=version, title=title)

    def state_at(self, position: int) -> StateT:
        """Return the state at a position from 0 to the end."""
        return self._states[position]

    def backwards(self) -> Iterator[Moment[StateT]]:
        """Yield the line of play from now back to the opening."""
        moment: Moment[StateT] | None = self.now
        while moment is not None:
            yield moment
            moment = moment.previous

    def undo_position(self, entries: bool) -> int | None:
        """Return the position of a person's last choice, or with ``entries`` also of an entry."""
        game, later = self.game, self.now.position
        for position, state, _events, _previous in self.backwards():
            # Of a position's moments only the last was played from; the others precede an aside.
            played_from = position < later
            later = position
            if played_from and (game.can_return_to(state) or (entries and game.is_entry(state))):
                return position
        return None

    def events(self) -> Iterator[Event]:
        """Yield the events of the line of play, the latest first."""
        return (event for moment in self.backwards() for event in moment.events)

    def batches_until(self, position: int) -> list[Batch]:
        """Return the commands after the first event that lead straight to a position."""
        line = [moment.events for moment in self.backwards() if moment.position <= position]
        return line[-2::-1]

    def lines(self, newest_first: bool = False) -> Iterator[tuple[int, Line]]:
        """Yield the move list: each line with the position after it."""
        moments = self.backwards() if newest_first else reversed(list(self.backwards()))
        for position, state, events, previous in moments:
            if previous is not None and previous.position < position:
                line = self.game.narrate(previous.state, events, state)
                if line is not None:
                    yield position, line

    def summary(self) -> Summary:
        """Return what the projections keep of this match."""
        results = self.game.outcome(self.now.state)
        # A fork's beginning has been counted with its source.
        counts = results is not None and self.started.forked_from is None
        return Summary(
            title=self.title,
            length=self.now.position,
            over=results is not None,
            preview=self.game.preview(self.now.state),
            results=results if results and self.started.ranks else (),
            tallies=self.game.tally(self.now.state, self.events()) if counts else {},
            snapshots=self.snapshots,
        )

    @cached_property
    def _states(self) -> dict[int, StateT]:
        # Oldest first, so that an aside replaces the state of the position it follows.
        return {moment.position: moment.state for moment in reversed(list(self.backwards()))}

    def _extend(self, now: Moment[StateT], batch: Batch) -> Moment[StateT]:
        state = now.state
        for event in batch:
            state = self.game.evolve(state, event)
        return Moment(now.position + event.adds_position, state, batch, now)

    def _rewind(self, now: Moment[StateT], position: int) -> Moment[StateT]:
        kept = []
        while now.position > position and now.previous is not None:
            if isinstance(now.events[0], MetaEvent):
                kept.append(now.events)
            now = now.previous
        for batch in reversed(kept):
            now = self._extend(now, batch)
        return now
