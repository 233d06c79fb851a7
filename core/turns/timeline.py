"""The fold of a game of turns. It keeps the line of play, with the state at every position."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import dropwhile, takewhile
from typing import Generic, NamedTuple, Self

from core.engine.events import (
    Batch,
    Event,
    MetaEvent,
    SeatChanged,
    SeatRenamed,
    Starred,
    Titled,
    Undone,
)
from core.engine.journal import Summary
from core.engine.rules import StateT
from core.engine.timeline import Timeline
from core.engine.wording import Line, PresentName
from core.turns.game import TurnGame
from core.turns.rules import TurnKind

_BESIDE_THE_LINE = frozenset({Titled, Starred, Undone})


class Moment(NamedTuple, Generic[StateT]):
    """A link in the line of play: a batch of events, and where it led."""

    position: int
    state: StateT
    events: Batch
    previous: "Moment[StateT] | None"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TurnTimeline(Timeline[StateT]):
    """A timeline whose position counts the commands that have not been taken back.

    Attributes:
        latest: The last link in the line of play, once anything has followed the first event.
        rewound: Whether the latest ``after`` met an undo.
        before_undo: Where play stood before the undos that no move has followed yet.
        deciding_event: The number of the event that has decided the match; until one has, of
            the next event.
    """

    game: TurnGame[StateT]
    latest: Moment[StateT] | None = None
    rewound: bool = False
    before_undo: Moment[StateT] | None = None
    deciding_event: int = 1

    def after(self, batches: Iterable[Batch]) -> Self:
        """Return the timeline that these further batches lead to."""
        now, version, title, starred = self._now, self.version, self.title, self.starred
        rewound, before_undo = False, self.before_undo
        is_decided, deciding_event = self.game.scoring.is_decided, self.deciding_event
        evolve = self.game.rules.evolve
        for batch in batches:
            first = batch[0]
            if type(first) not in _BESIDE_THE_LINE:
                now = _extended(now, batch, evolve)
                if before_undo is not None and first.adds_position:
                    before_undo = None
            elif type(first) is Titled:
                title = first.title
            elif type(first) is Starred:
                starred = first.starred
            elif type(first) is Undone:
                before_undo = before_undo or now
                now, rewound = self._rewind(now, first.position), True
            version += len(batch)
            if not is_decided(now.state):
                deciding_event = version
        # Spelled out, because this runs for every move and ``replace`` is slow.
        return type(self)(
            game=self.game,
            started=self.started,
            state=now.state,
            position=now.position,
            version=version,
            title=title,
            starred=starred,
            latest=now,
            rewound=rewound,
            before_undo=before_undo,
            deciding_event=deciding_event,
        )

    def summary(self) -> Summary:
        """Return what the projections keep of this match."""
        return self._summary(
            self.events(), rewound=self.rewound, deciding_event=self.deciding_event
        )

    def state_at(self, position: int) -> StateT:
        """Return the state at a position from 0 to the end."""
        return self._states[position]

    def backwards(self) -> Iterator[Moment[StateT]]:
        """Yield the line of play from now back to the opening."""
        moment: Moment[StateT] | None = self._now
        while moment is not None:
            yield moment
            moment = moment.previous

    def undo_position(self, entries: bool) -> int | None:
        """Return the position of a person's last choice, or with ``entries`` also of an entry."""
        kinds = (TurnKind.CHOICE, TurnKind.ENTRY) if entries else (TurnKind.CHOICE,)
        later = self.position
        for position, state, _events, _previous in self.backwards():
            # Of a position's moments only the last was played from; a meta event follows the rest.
            if position < later:
                turn = self.game.rules.turn(state)
                if turn.bot is None and turn.kind in kinds:
                    return position
            later = position
        return None

    def can_return_to(self, position: int) -> bool:
        """Whether an undo from here may lead to this position."""
        # The nearer one first: the search for the other may run through the whole match.
        return any(position == self.undo_position(entries) for entries in (True, False))

    def states_played_from(self, position: int) -> list[StateT]:
        """Return the state in which each command from a position on was given, the latest first."""
        moments = takewhile(lambda moment: moment.position > position, self.backwards())
        return [
            previous.state
            for later, _state, _events, previous in moments
            if previous is not None and previous.position < later
        ]

    def taken_back(self) -> list[Batch]:
        """Return the moves that have been taken back since the last one, in the order played."""
        moves, moment = [], self.before_undo
        while moment is not None and moment.position > self.position:
            if moment.events[0].adds_position:
                moves.append(moment.events)
            moment = moment.previous
        return moves[::-1]

    def events(self) -> Iterator[Event]:
        """Yield the events of the line of play, the latest first."""
        for moment in self.backwards():
            yield from moment.events

    def batches_until(self, position: int) -> list[Batch]:
        """Return the batches after the first that lead straight to a position."""
        line = [pair for pair in self._with_corrections() if pair[0].position <= position]
        _last, corrections = line[0]
        return [*(moment.events for moment, _later in line[-2::-1]), *((c,) for c in corrections)]

    def lines(
        self,
        newest_first: bool = False,
        until: int | None = None,
        present_name: PresentName | None = None,
    ) -> Iterator[tuple[int, Line]]:
        """Yield the move list, whole or up to a position: each line with the position after it.

        It has the stored names, unless ``present_name`` says what they are today.
        """
        wording = self.game.wording
        last, evolve = self.position if until is None else until, self.game.rules.evolve
        moments = dropwhile(lambda pair: pair[0].position > last, self._with_corrections())
        for moment, later in moments if newest_first else reversed(list(moments)):
            position, state, events, previous = moment
            if previous is not None and previous.position < position:
                before, after = reduce(evolve, later, previous.state), reduce(evolve, later, state)
                if present_name is not None:
                    before = wording.known_as(before, present_name)
                    after = wording.known_as(after, present_name)
                line = wording.narrate(before, events, after)
                if line is not None:
                    yield position, line

    @property
    def _now(self) -> Moment[StateT]:
        return self.latest or Moment(0, self.state, (self.started,), None)

    @cached_property
    def _states(self) -> dict[int, StateT]:
        # Oldest first, so that a meta event replaces the state of the position it follows.
        return {
            moment.position: reduce(self.game.rules.evolve, later, moment.state)
            for moment, later in reversed(list(self._with_corrections()))
        }

    def _with_corrections(self) -> Iterator[tuple[Moment[StateT], tuple[SeatRenamed, ...]]]:
        """Yield the moments backwards, each with the later corrections of its holders' names."""
        seats = self.game.rules.seats
        # By the seat and the wrong name.
        later: dict[tuple[str, str], SeatRenamed] = {}
        for moment in self.backwards():
            if later:
                held = ((seat, holder.name) for seat, holder in seats(moment.state).items())
                yield moment, tuple(later[one] for one in held if one in later)
            else:
                yield moment, ()
            if type(event := moment.events[0]) is SeatRenamed and moment.previous is not None:
                wrong = seats(moment.previous.state)[event.seat].name
                later[event.seat, wrong] = later.get((event.seat, event.name), event)

    def _rewind(self, now: Moment[StateT], position: int) -> Moment[StateT]:
        passed = []
        while now.position > position and now.previous is not None:
            passed.append(now.events)
            now = now.previous
        for batch in _outlasting(passed):
            now = _extended(now, batch, self.game.rules.evolve)
        return now


def _outlasting(passed: Iterable[Batch]) -> list[Batch]:
    """Return the meta events that follow an undo, given what it has passed, the latest first.

    Only the latest on each subject stays, or every further undo would carry all of them along.
    """
    kept: dict[Hashable, Batch] = {}
    # For a seat that has changed hands: the correction for whoever held it before all of that.
    of_first_holder: dict[str, Batch | None] = {}
    for batch in passed:
        event = batch[0]
        if type(event) is SeatRenamed and event.seat in of_first_holder:
            of_first_holder[event.seat] = of_first_holder[event.seat] or batch
        elif isinstance(event, MetaEvent):
            kept.setdefault(event.subject, batch)
            if type(event) is SeatChanged and event.name is not None:
                of_first_holder[event.seat] = None
    return [*filter(None, of_first_holder.values()), *reversed(kept.values())]


def _extended(
    now: Moment[StateT], batch: Batch, evolve: Callable[[StateT, Event], StateT]
) -> Moment[StateT]:
    position, state, _events, _previous = now
    for event in batch:
        state = evolve(state, event)
    # Twice as quick as the constructor, and loading a match makes one for every command.
    return tuple.__new__(Moment, (position + event.adds_position, state, batch, now))
