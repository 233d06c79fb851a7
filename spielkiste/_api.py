"""The facade over the store and the engine, which leaves both free to change."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from os import PathLike
from threading import RLock
from typing import TYPE_CHECKING, Any, Self

from core.engine.refusals import MatchReason
from core.support.errors import Refused, StorageError
from core.support.language import _
from core.support.text import clean_name

if TYPE_CHECKING:
    from core.engine.match import StoredMatch
    from core.realtime.match import RealTimeMatch
    from core.turns.match import TurnMatch
    from eventstore.store import EventStore


class _Shared:
    """What a box and its matches have in common.

    Attributes:
        lock: Makes their calls take turns. It is one for all, since the box writes to its runs.
        unflushed: The runs whose last ticks are not stored yet.
        closed: Whether the box has been closed.
    """

    def __init__(self) -> None:
        self.lock = RLock()
        self.unflushed: set[RealTimeMatch[Any]] = set()
        self.closed = False

    @contextmanager
    def while_open(self) -> Iterator[None]:
        """Take a turn for something that a closed box must refuse."""
        with self.lock:
            if self.closed:
                raise StorageError(_("This box has been closed."))
            yield


class Match:
    """One match, from ``Box.new``, ``Box.load`` or ``fork``.

    Nothing moves by itself, not even a computer's seat. A method that raises has stored nothing;
    after a Conflict the match has caught up with the other writer. Once its box is closed, it can
    still be looked at, but no longer changed.
    """

    def __init__(self, match: "StoredMatch[Any]", shared: _Shared) -> None:
        # Not at the top, because importing this package must not wait for pydantic.
        from core.realtime.match import RealTimeMatch
        from core.turns.match import TurnMatch

        self._match = match
        self._turns = match if isinstance(match, TurnMatch) else None
        self._run = match if isinstance(match, RealTimeMatch) else None
        self._shared = shared

    def __repr__(self) -> str:
        return f"<Match {self.id} of {self.game}, length {self.length}>"

    @property
    def id(self) -> str:
        """The id that ``Box.load`` and the command line take."""
        return self._match.id

    @property
    def game(self) -> str:
        """The game's name, such as ``"madn"``."""
        return self._match.game.name

    @property
    def over(self) -> bool:
        """Whether the match has finished or was ended."""
        with self._shared.lock:
            return self._match.over

    @property
    def options(self) -> dict[str, Any]:
        """The options as they now stand, in the form that ``Box.new`` takes."""
        with self._shared.lock:
            return self._match.game.rules.options(self._match.state)

    @property
    def length(self) -> int:
        """The last position: the commands on the current line of play, or the ticks played."""
        with self._shared.lock:
            return self._match.length

    def choices(self) -> list[str]:
        """Return the commands that are legal now; none when the match is over."""
        with self._shared.lock:
            return self._match.game.rules.choices(self._match.state)

    def do(self, command: str) -> None:
        """Carry out one command for whoever is in turn.

        A move is on disk when this returns. In a real-time game the command is the whole input
        from the next tick on, and is stored with those ticks.
        """
        with self._shared.while_open():
            self._match.do(command)
            self._note_unflushed()

    def advance(self, ticks: int) -> None:
        """Let time pass in a real-time game, stopping at game over.

        All but the last half second is on disk when this returns, and the rest when the box closes.
        If a write fails in a long stretch, ``length`` tells how far the run has come.
        """
        with self._shared.while_open():
            if self._run is None:
                raise Refused.because(MatchReason.NO_TICKS, game=self._match.game.title)
            self._run.advance(ticks)
            self._note_unflushed()

    def view(self, at: int | None = None) -> dict[str, Any]:
        """Return the state as JSON data, now or at a position from 0 to ``length``."""
        with self._shared.lock:
            return self._match.game.view(
                self._match.state if at is None else self._match.state_at(at)
            )

    def suggest(self, bot: str) -> str:
        """Return the command that this bot would give now, without giving it."""
        with self._shared.lock:
            return self._match.suggest(bot)

    def undo(self) -> None:
        """Go back to just before the last move where a human had a choice."""
        with self._shared.while_open():
            self._in_turns(MatchReason.NOTHING_TO_UNDO).undo()

    def end(self) -> None:
        """End the match as it stands."""
        with self._shared.while_open():
            self._match.end()

    def seat(self, colour: str, kind: str, name: str | None = None) -> None:
        """Hand a seat to a bot or to a ``"human"``, and with a name say who sits there.

        A name with the seat's present kind is a correction, which is accepted after the end too.
        """
        with self._shared.while_open():
            match = self._in_turns(MatchReason.NO_SEATS, even_if_over=name is not None)
            holder = match.game.rules.seats(match.state).get(clean_name(colour))
            if name is not None and holder and clean_name(kind) == (holder.bot or "human"):
                match.correct_seat(colour, name)
            else:
                match.hand_over(colour, kind, name)

    def rename(self, title: str | None = None, name: str | None = None) -> None:
        """Set the match's title, or the name of a solo game's player."""
        with self._shared.while_open():
            self._match.rename(title, name)

    def fork(self, at: int, fresh: bool = False) -> "Match":
        """Return a new match that goes on from a position of this one.

        It meets the same chance as this one, or with ``fresh`` new chance from there on. Hangman
        has none left to renew, and refuses that.
        """
        with self._shared.while_open():
            return Match(self._match.fork(at, _switch("fresh", fresh)), self._shared)

    def _note_unflushed(self) -> None:
        if self._run is None:
            return
        if self._run.is_flushed:
            self._shared.unflushed.discard(self._run)
        else:
            self._shared.unflushed.add(self._run)

    def _in_turns(self, otherwise: MatchReason, even_if_over: bool = False) -> "TurnMatch[Any]":
        if not even_if_over:
            self._match.require_running()
        if self._turns is None:
            raise Refused.because(otherwise)
        return self._turns


class Box:
    """The matches of one data folder, from ``open_box``. Leaving its ``with`` block closes it."""

    def __init__(self, store: "EventStore") -> None:
        self._store = store
        self._shared = _Shared()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_failure: object) -> None:
        self.close()

    def new(self, game: str, seed: int | None = None, **options: object) -> Match:
        """Start a match. A seed fixes all chance, and keeps the match out of the high scores."""
        with self._shared.while_open():
            return Match(self._store.new(game, options, seed), self._shared)

    def load(self, id: str) -> Match:  # noqa: A002 - the name is public interface
        """Return a stored match, by its id or any unique prefix of it."""
        with self._shared.while_open():
            match_id = self._store.full_id(id)
            for match in [match for match in self._shared.unflushed if match.id == match_id]:
                # One that another writer has overtaken gets its Conflict from its own next write.
                if not match.journal.read_events(match.timeline.version, 1):
                    match.flush()
                    self._shared.unflushed.discard(match)
            return Match(self._store.load(match_id), self._shared)

    def close(self) -> None:
        """Store the last ticks of every run, and release the database."""
        # The stack runs every callback, so one run's failure costs the others nothing.
        with self._shared.lock, ExitStack() as steps:
            self._shared.closed = True
            steps.callback(self._store.close)
            while self._shared.unflushed:
                steps.callback(self._shared.unflushed.pop().flush)


def open_box(folder: str | PathLike[str] | None = None, *, memory: bool = False) -> Box:
    """Open a data folder, and create it if it is missing.

    Args:
        folder: By default the user's own, the one that the ``spielkiste`` command uses.
        memory: Keep everything in memory, and nothing on disk.

    Raises:
        Damaged: The folder's database file is not ours, or is unreadable.
        Refused: The folder is no path, or was given together with ``memory``.
        StorageError: The folder cannot be used.
    """
    if _switch("memory", memory) and folder is not None:
        raise Refused(_("A box is either in a folder or in memory, not both."))
    # SQLAlchemy takes longer to import than everything else together.
    from eventstore.store import EventStore
    from eventstore.userdata.files import chosen_data_folder

    return Box(EventStore(None if memory else chosen_data_folder(folder)))


def _switch(name: str, value: object) -> bool:
    """Return whether an argument is on, or raise Refused: ``"no"`` must not pass for True."""
    if not isinstance(value, int | None):
        raise Refused(_("{rule} is either True or False, not {value!r}.", rule=name, value=value))
    return bool(value)
