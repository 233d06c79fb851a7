"""One match's journal in SQLite: where its events reach the disk."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from core.engine.events import Batch, Event
from core.engine.game import Game
from core.engine.journal import Snapshot, Summary
from eventstore.log import ids, reader, sittings, streams, writer
from eventstore.log.history import Commit, is_move
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream
from eventstore.projections import projector, snapshots
from eventstore.projections.projection import Folded
from eventstore.sqlite.database import Database
from eventstore.sqlite.schema import stored_now

_NOT_STORED = 0


class _Appended(NamedTuple):
    """What an append has found out, which spares the next one asking again.

    Attributes:
        version: The number of events after it.
        bases: What it has made the projections from.
        sitting: The sitting that it was a move of.
        next_write: The database's ``write_number`` if nothing comes between it and the next.
    """

    version: int
    bases: projector.Bases
    sitting: int | None
    next_write: tuple[int, int] | None


_NOTHING_KNOWN = _Appended(0, {}, None, None)


class SqlJournal:
    """Implements ``core.engine.journal.Journal``."""

    def __init__(self, database: Database, stream: Stream, game: Game[Any]) -> None:
        self._database = database
        self._stream = stream
        self._game = game
        self._last = _NOTHING_KNOWN

    @classmethod
    def empty(cls, database: Database, game: Game[Any]) -> "SqlJournal":
        """Return the journal of a new match, which enters the database with its first event."""
        return cls(database, Stream(_NOT_STORED, ids.new_id(), game.name), game)

    @property
    def id(self) -> str:
        """The match's id."""
        return self._stream.id

    def read(self, first: int = 0) -> list[Batch]:
        """Return the batches from this event number on, oldest first."""
        with self._database.reading() as connection:
            batches = reader.batches(connection, self._stream, self._game, first)
        if batches:
            # A group may have undone the last append, and another writer reached its version.
            self._last = _NOTHING_KNOWN
        return batches

    def read_events(self, first: int, count: int) -> list[Event]:
        """Return up to this many events from a number on."""
        with self._database.reading() as connection:
            return reader.some_events(connection, self._stream, self._game, first, count)

    def snapshot_before(self, position: int | None) -> Snapshot | None:
        """Return the last sound snapshot at or before a position, or the last of all."""
        with self._database.reading() as connection:
            return snapshots.before(connection, self._stream, position)

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Store the events and update the projections in one transaction."""
        now, stream, sitting = stored_now(), self._stream, None
        last = self._last if self._last.version == expected else _NOTHING_KNOWN
        with self._database.writing() as connection:
            own, others = write = self._database.write_number()
            undisturbed = write == last.next_write
            if stream.key == _NOT_STORED:
                stream = streams.create(connection, stream.id, stream.game, now)
            commits = [Commit(now, batch) for batch in batches]
            version = writer.append(connection, stream, expected, commits)
            if any(map(is_move, batches)):
                sitting = last.sitting if undisturbed else None
                if sitting is None:
                    sitting = sittings.play_now(connection, stream, now)
                last_move = LastMove(sitting, now)
            else:
                last_move = reader.last_move(connection, stream, self._game)
            folded = Folded.appended(connection, stream, summary, last_move)
            bases = projector.update(connection, folded, last.bases, undisturbed=undisturbed)
        self._stream, self._last = stream, _Appended(version, bases, sitting, (own + 1, others))

    def sibling(self) -> "SqlJournal":
        """Return an empty journal for a new match of the same game."""
        return self.empty(self._database, self._game)
