"""One match's journal in SQLite: where the controller's events reach the disk."""

import secrets
import time
from collections.abc import Sequence

from core.engine.events import Batch, Event
from core.engine.journal import Snapshot, Summary
from eventstore.log import streams
from eventstore.log.streams import Commit, Stream
from eventstore.projections import projector, snapshots
from eventstore.sqlite.database import Database

# No vowels, so that no id spells a word, and nothing that looks like another character.
_ID_ALPHABET = "23456789bcdfghjkmnpqrstvwxz"
_ID_LENGTH = 8
_NOT_STORED = 0


def new_id() -> str:
    """Draw an id for a match."""
    return "".join(secrets.choice(_ID_ALPHABET) for _ in range(_ID_LENGTH))


def is_id(text: str) -> bool:
    """Whether text could have been drawn as an id."""
    return len(text) == _ID_LENGTH and set(text) <= set(_ID_ALPHABET)


class SqlJournal:
    """Implements ``core.engine.journal.Journal``."""

    def __init__(self, database: Database, stream: Stream) -> None:
        self._database = database
        self._stream = stream

    @classmethod
    def empty(cls, database: Database, game: str) -> "SqlJournal":
        """Return the journal of a new match, which enters the database with its first event."""
        return cls(database, Stream(_NOT_STORED, new_id(), game))

    @property
    def id(self) -> str:
        """The match's id."""
        return self._stream.id

    def read(self) -> list[Batch]:
        """Return every batch, oldest first."""
        with self._database.reading() as connection:
            return streams.batches(connection, self._stream)

    def read_events(self, first: int, count: int) -> list[Event]:
        """Return up to this many events from a number on."""
        with self._database.reading() as connection:
            return streams.read_events(connection, self._stream, first, count)

    def snapshot_before(self, position: int | None) -> Snapshot | None:
        """Return the last sound snapshot at or before a position, or the last of all."""
        with self._database.reading() as connection:
            return snapshots.before(connection, self._stream, position)

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Store the events and update the projections in one transaction."""
        now = time.time_ns() // 1000
        stream = self._stream
        with self._database.writing() as connection:
            if stream.key == _NOT_STORED:
                stream = streams.create(connection, stream.id, stream.game)
            streams.append(connection, stream, expected, [Commit(now, batch) for batch in batches])
            moved = any(map(streams.is_move, batches))
            played = now if moved else streams.last_move_time(connection, stream)
            projector.project(connection, stream, summary, played)
        self._stream = stream

    def sibling(self) -> "SqlJournal":
        """Return an empty journal for a new match of the same game."""
        return self.empty(self._database, self._stream.game)
