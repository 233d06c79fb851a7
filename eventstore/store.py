"""The box: hands out matches, and answers from the projections."""

import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection

from core.turns.match import Match
from core.realtime.match import controller_for
from core.registry.games import GAMES, game_named
from core.support.chance import check_seed
from core.support.errors import Conflict, Damaged, DamagedMatch, Refused
from eventstore.journal.sql import SqlJournal
from eventstore.journal.start_context import StoreStartContext
from eventstore.log import streams
from eventstore.log.streams import Stream
from eventstore.projections import listings, projector, scores, statistics
from eventstore.projections.listings import Listing
from eventstore.projections.scores import HighScore
from eventstore.projections.statistics import Statistics
from eventstore.sqlite.checksum import StaleProjectionError
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import translate_errors
from eventstore.sqlite.migration import upgrade
from eventstore.userdata.files import FileStartContext
from eventstore.userdata.folder import DATABASE_FILE

AnswerT = TypeVar("AnswerT")

# Drawn seeds stay exact in every JSON reader.
_SEED_BITS = 53


class EventStore:
    """All matches in one data folder. Any unique prefix of an id will do for the id.

    Args:
        folder: Created if it is missing; None keeps everything in memory.

    Raises:
        Damaged: The folder's database file is not ours, or is unreadable.
        StorageError: The folder cannot be used.
    """

    def __init__(self, folder: Path | None) -> None:
        if folder is not None:
            with translate_errors(str(folder)):
                folder.mkdir(parents=True, exist_ok=True)
        self.database = Database(None if folder is None else folder / DATABASE_FILE)
        try:
            upgrade(self.database)
        except BaseException:
            self.database.close()
            raise

    def new(self, game: str, options: Mapping[str, object], seed: int | None = None) -> Match[Any]:
        """Start a match. One with a chosen seed does not enter the high scores."""
        if seed is not None:
            check_seed(seed)
        rules = game_named(game)
        return controller_for(rules).start(
            rules,
            SqlJournal.empty(self.database, game),
            options,
            seed=secrets.randbits(_SEED_BITS) if seed is None else seed,
            seed_chosen=seed is not None,
            # A chosen seed fixes all chance, so earlier matches must have no say.
            context=StoreStartContext(self.database, game) if seed is None else FileStartContext(),
        )

    def load(self, match_id: str) -> Match[Any]:
        """Fold a stored match."""
        with self.database.reading() as connection:
            stream = find(connection, match_id)
        if stream.game not in GAMES:
            raise streams.damaged(stream, 0)
        rules = game_named(stream.game)
        try:
            return controller_for(rules).load(rules, SqlJournal(self.database, stream))
        except DamagedMatch:
            raise
        except Conflict as gone:
            # Unless it really has been deleted, the indexes know a match that the table has lost.
            self.full_id(match_id)
            raise streams.damaged(stream, 0) from gone
        except Damaged as damage:
            raise DamagedMatch(f"{stream.id}: {damage}", stream.id) from damage

    def full_id(self, match_id: str) -> str:
        """Return the id that a prefix stands for, even if that match is damaged."""
        with self.database.reading() as connection:
            return find(connection, match_id).id

    def delete(self, match_id: str) -> None:
        """Remove a match and its share in the high scores."""
        with self.database.writing() as connection:
            stream = find(connection, match_id)
            projector.forget(connection, stream)
            streams.remove(connection, stream)

    def count(self, game: str | None = None) -> int:
        """Return how many matches there are, of one game or of all."""
        with self.database.reading() as connection:
            return listings.count(connection, game)

    def place_in_list(self, match_id: str) -> int:
        """Return a match's index in the list of all matches."""
        with self.database.reading() as connection:
            return listings.count(connection, None, after=find(connection, match_id).key)

    def matches(
        self, game: str | None = None, limit: int | None = None, offset: int = 0
    ) -> list[Listing]:
        """List the matches of one game or of all, the last started first."""
        if game is not None:
            game_named(game)
        with self.database.reading() as connection:
            rows = listings.newest(connection, game, limit, offset)
            return [_trusted(connection, row) for row in rows]

    def unfinished(self, game: str, limit: int) -> list[Listing]:
        """List a game's matches that can go on, the last played first."""
        rows = self._ask(
            lambda connection: [
                _trusted(connection, row) for row in listings.unfinished(connection, game, limit)
            ]
        )
        return [row for row in rows if row.preview is not None and not row.over]

    def high_scores(self, game: str, category: str | None = None) -> list[HighScore]:
        """Return a game's high scores, best first, of one category or of all."""
        game_named(game)
        return self._ask(lambda connection: scores.best(connection, game, category))

    def names_with_statistics(self, game: str) -> list[str]:
        """Return everyone who has finished a match of a game, the keenest first."""
        return self._ask(lambda connection: statistics.names(connection, game))

    def statistics(self, game: str, name: str) -> Statistics:
        """Return a name's figures in a game."""
        return self._ask(lambda connection: statistics.record_of(connection, game, name))

    def rebuild_projections(self) -> None:
        """Derive the match list, the high scores and the statistics from the events again."""
        with self.database.writing() as connection:
            projector.rebuild(connection)

    def close(self) -> None:
        """Release the database."""
        self.database.close()

    def _ask(self, query: Callable[[Connection], AnswerT]) -> AnswerT:
        """Read from the projections, deriving them again if a row turns out to be damaged."""
        with suppress(StaleProjectionError, Damaged), self.database.reading() as connection:
            return query(connection)
        self.rebuild_projections()
        with self.database.reading() as connection:
            return query(connection)


def find(connection: Connection, prefix: str) -> Stream:
    """Return the match whose id starts this way, even if the index of ids has lost it."""
    try:
        return streams.find(connection, prefix)
    except Refused:
        if not isinstance(prefix, str) or not prefix:
            raise
        known = listings.from_shadow_index(connection)
        found = [stream for stream in known if str(stream.id).startswith(prefix.lower())]
        if len(found) != 1:
            raise
        return found[0]


def _trusted(connection: Connection, row: Listing | Stream) -> Listing:
    """Return a sound listing as it is, and replace an unusable one from the match's events."""
    if isinstance(row, Listing):
        return row
    try:
        return listings.of_summary(row, *projector.derive(connection, row))
    except (Damaged, Conflict):
        return listings.of_damaged(row)
