"""The store's one entrance: it hands out matches, and answers from the projections."""

import secrets
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager, suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection

from core.engine.match import StoredMatch
from core.engine.recall import Recall
from core.league.lineup import Exclusion
from core.registry.games import game_named
from core.registry.matches import match_type
from core.support.chance import check_seed
from core.support.errors import Conflict, Damaged, DamagedMatch, StorageError, Unsupported
from core.support.progress import Progress, no_progress
from eventstore import lists
from eventstore.exchange import exporting, importing
from eventstore.exchange.importing import Imported
from eventstore.journal.sql import SqlJournal
from eventstore.journal.start_context import StoreStartContext
from eventstore.log import reader, streams
from eventstore.log.play_time import time_played
from eventstore.log.streams import Stream
from eventstore.maintenance import rescue, verification
from eventstore.maintenance.backups import write_backup
from eventstore.maintenance.opening import open_database
from eventstore.maintenance.verification import Fault
from eventstore.people import PeopleStore
from eventstore.projections import knowledge, listings, projector, scores, statistics
from eventstore.projections.league import questions as league
from eventstore.projections.league.questions import League, LeagueChange
from eventstore.projections.listings import Listing
from eventstore.projections.rebuild import RebuildNeededError, rebuild, rebuild_outdated
from eventstore.projections.scores import HighScore
from eventstore.projections.search import Place, Query
from eventstore.projections.statistics import Statistics
from eventstore.userdata.invitations import Invitations

AnswerT = TypeVar("AnswerT")

# Drawn seeds stay exact in every JSON reader.
_SEED_BITS = 53


class EventStore:
    """All matches in one data folder. Any unique prefix of an id will do for the id.

    Args:
        folder: Created if it is missing; None keeps everything in memory.
        may_wait: Whether a question waits for a rebuild of the projections if it needs one.
            Otherwise it raises RebuildNeededError, and the caller runs the rebuild where
            the wait does no harm.

    Attributes:
        people: Who is known, and the commands that change that.

    Raises:
        Damaged: The folder's database file is not ours, or is unreadable.
        StorageError: The folder cannot be used.
    """

    def __init__(self, folder: Path | None, *, may_wait: bool = True) -> None:
        self._folder = folder
        self._database = open_database(folder)
        self._invitations = None if folder is None else Invitations(folder)
        self._may_wait = may_wait
        self.people = PeopleStore(self._database, self._ask)

    def close(self) -> None:
        """Release the database."""
        self._database.close()

    # Matches

    def new(
        self, game: str, options: Mapping[str, object], seed: int | None = None
    ) -> StoredMatch[Any]:
        """Start a match under the newest rules. A chosen seed keeps it from ranking."""
        if seed is not None:
            check_seed(seed)
        newest = game_named(game)
        return match_type(newest).start(
            newest,
            SqlJournal.empty(self._database, newest),
            options,
            seed=secrets.randbits(_SEED_BITS) if seed is None else seed,
            seed_chosen=seed is not None,
            context=StoreStartContext(
                self._database, game, partial(self.knowledge, game), seed_chosen=seed is not None
            ),
        )

    def load(self, match_id: str) -> StoredMatch[Any]:
        """Fold a stored match under the rules that it began with."""
        with self._database.reading() as connection:
            stream = streams.find(connection, match_id)
            game = reader.game_of(connection, stream)
        try:
            return match_type(game).load(game, SqlJournal(self._database, stream, game))
        except (DamagedMatch, Unsupported):
            raise
        except Conflict as gone:
            # Unless it really has been deleted, the indexes know a match that the table has lost.
            self.full_id(match_id)
            raise streams.damaged(stream, 0) from gone
        except Damaged as damage:
            raise DamagedMatch(f"{stream.id}: {damage}", stream.id) from damage

    def all_or_nothing(self) -> AbstractContextManager[None]:
        """Store the block's moves with one wait for the disk, at its end; or none of them.

        If the block fails, the matches that have moved in it are ahead of the disk. Drop them.
        """
        return self._database.grouping()

    def full_id(self, match_id: str) -> str:
        """Return the id that a prefix stands for, even if that match cannot be read."""
        with self._database.reading() as connection:
            return streams.find(connection, match_id).id

    def versions(self, match_ids: Collection[str]) -> dict[str, int]:
        """Return the stored version of each match that has one of these full ids."""
        with self._database.reading() as connection:
            return streams.versions(connection, match_ids)

    def time_played(self, match_id: str) -> timedelta:
        """Return how long a match has been played, without its breaks."""
        with self._database.reading() as connection:
            history = reader.history(connection, streams.find(connection, match_id))
        return time_played(history.commits)

    def delete(self, match_id: str) -> None:
        """Remove a match, its share in the high scores, and its guests' links."""
        with self._database.writing() as connection:
            stream = streams.find(connection, match_id)
            projector.forget(connection, stream)
            streams.remove(connection, stream)
        if self._invitations is not None:
            # The match is gone either way, and a link to none opens nothing.
            with suppress(Damaged, StorageError):
                self._invitations.revoke(stream.id)

    # Questions

    def count(self, game: str | None = None) -> int:
        """Return how many matches there are, of one game or of all."""
        with self._database.reading() as connection:
            return streams.count(connection, game)

    def matches(
        self, game: str | None = None, limit: int | None = None, offset: int = 0
    ) -> list[Listing]:
        """List the matches of one game or of all, the last started first."""
        if game is not None:
            game_named(game)
        return self._listed(lambda connection: listings.newest(connection, game, limit, offset))

    def matches_with(self, query: Query, limit: int | None = None) -> list[Listing]:
        """List the matches that fit a query, the last started first."""
        if query.game is not None:
            game_named(query.game)
        return self._ask(lambda connection: lists.last_started(connection, query, limit))

    def find(self, query: Query, size: int, after: Place | None = None) -> lists.Page:
        """Return a page of the matches that fit a query, the last played first."""
        return self._ask(lambda connection: lists.page(connection, query, size, after))

    def listing(self, match_id: str) -> Listing:
        """Return one match as lists show it."""
        (row,) = self._listed(lambda connection: listings.one(connection, match_id))
        return row

    def unfinished(self, game: str, limit: int) -> list[Listing]:
        """List a game's matches that can go on, the last played first."""
        rows = self._listed(lambda connection: listings.unfinished(connection, {game: limit}))
        return [row for row in rows if row.preview is not None and not row.over]

    def last_played(self, limits: Mapping[str, int]) -> list[Listing]:
        """List up to so many unfinished matches or series of each game, the last played first."""
        rows = self._listed(partial(listings.unfinished, limits=limits, series=True))
        return [row for row in rows if row.goes_on]

    def high_scores(self, game: str, category: str | None = None) -> list[HighScore]:
        """Return a game's high scores, best first, of one category or of all."""
        game_named(game)
        return self._ask(lambda connection: scores.best(connection, game, category))

    def names_with_statistics(self, game: str) -> list[str]:
        """Return everyone who has finished a match of a game, the keenest first."""
        return self._ask(lambda connection: statistics.names(connection, game))

    def statistics(self, game: str, name: str) -> Statistics:
        """Return a name's figures in a game."""
        return self._ask(lambda connection: statistics.of_name(connection, game, name))

    def knowledge(self, game: str, name: str, deck: str | None = None) -> dict[str, list[Recall]]:
        """Return how a person has done with the cards of one deck or of all, the latest last."""
        return self._ask(lambda connection: knowledge.of_name(connection, game, name, deck))

    def league(self, since: date | None = None) -> League:
        """Return the league of the matches won on a local day or later, or of all."""
        return self._ask(lambda connection: league.since(connection, since))

    def league_change(self, match_id: str) -> LeagueChange | Exclusion:
        """Return its year's table before and after a match, or why that is not in the league."""
        if not self.listing(match_id).ranks:
            return Exclusion.UNRANKED
        return self._ask(
            lambda connection: league.change_by(connection, streams.find(connection, match_id))
        )

    # Match files

    def export_match(self, match_id: str, target: Path, progress: Progress = no_progress) -> None:
        """Write a match's file, which appears under its name only once it is complete."""
        exporting.export_match(self._database, match_id, target, progress)

    def import_match(self, path: Path, progress: Progress = no_progress) -> Imported:
        """Take all of a match file or nothing. A refusal names the file, the line and the cause."""
        return importing.import_match(self._database, path, progress)

    # Maintenance

    def back_up(self, target: Path) -> None:
        """Write a consistent copy of the database and the typed lists, even while someone plays."""
        write_backup(self._database, self._folder, target)

    def verify(self, match_id: str | None = None, progress: Progress = no_progress) -> list[Fault]:
        """Replay one match or all under the rules, and compare the projections with fresh ones."""
        return verification.verify(self._database, match_id, progress)

    def repair(self) -> None:
        """Derive the indexes and the projections again. Events cannot be mended."""
        self._database.reindex("matches")
        self.rebuild_projections()

    def rescue(self, match_id: str, progress: Progress = no_progress) -> StoredMatch[Any]:
        """Copy a match's intact beginning into a new one, as a fork. The damaged one stays."""
        return self.load(rescue.copy_intact_beginning(self._database, match_id, progress))

    def rebuild_projections(self, progress: Progress = no_progress) -> None:
        """Derive all projections from the events again."""
        rebuild(self._database, projector.PROJECTIONS, progress)

    def _listed(self, query: Callable[[Connection], list[Listing | Stream]]) -> list[Listing]:
        return self._ask(lambda connection: lists.shown(connection, query(connection)))

    def _ask(self, query: Callable[[Connection], AnswerT]) -> AnswerT:
        """Read from the projections, rebuilding those that are out of date or damaged."""
        with suppress(Damaged), self._database.reading() as connection:
            if not projector.outdated(connection):
                return query(connection)
        if not self._may_wait:
            raise RebuildNeededError(partial(self._rebuild_and_ask, query))
        return self._rebuild_and_ask(query, no_progress)

    def _rebuild_and_ask(
        self, query: Callable[[Connection], AnswerT], progress: Progress
    ) -> AnswerT:
        with suppress(Damaged):
            rebuild_outdated(self._database, progress)
            with self._database.reading() as connection:
                return query(connection)
        # Damage does not say which tables it has reached.
        self.rebuild_projections(progress)
        with self._database.reading() as connection:
            return query(connection)
