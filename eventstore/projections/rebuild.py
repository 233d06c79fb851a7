"""Derives projections from the log again, by folding alone: no command is decided a second time.

The folding takes no write lock, so play goes on meanwhile. One transaction then replaces the
tables and records their versions, so a kill leaves the old rows, still known to be out of date.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from core.people.state import People
from core.registry.matches import fold
from core.support.errors import Conflict, Damaged, Error, Unsupported
from core.support.language import _
from core.support.progress import Progress
from eventstore.log import people_stream, reader, streams
from eventstore.log.history import History
from eventstore.log.streams import Stream
from eventstore.projections import identities, projector, versions
from eventstore.projections.projection import Folded, Projection
from eventstore.sqlite.database import Database
from eventstore.userdata.os_errors import NotWritableError


class RebuildNeededError(Error):
    """A question cannot be answered until projections have been rebuilt.

    Attributes:
        rebuild: Does that, on any thread, and raises if the question still has no answer.
    """

    def __init__(self, rebuild: Callable[[Progress], object]) -> None:
        super().__init__(_("The lists and scores have to be brought up to date."))
        self.rebuild = rebuild


def rebuild_outdated(database: Database, progress: Progress) -> None:
    """Rebuild the projections whose stored version is not this release's, if there are any."""
    with database.reading() as connection:
        outdated = projector.outdated(connection)
    if not outdated:
        return
    try:
        rebuild(database, outdated, progress)
    except NotWritableError as obstacle:
        # On a read-only stick or a full disk, the matches can still be listed and watched.
        database.continue_in_memory(obstacle)
        rebuild(database, outdated, progress)


def rebuild(database: Database, projections: Sequence[Projection], progress: Progress) -> None:
    """Replace these projections' tables, leaving out the matches that cannot be read."""

    def read_alone(stream: Stream) -> History:
        with database.reading() as connection:
            return reader.history(connection, stream)

    with database.reading() as connection:
        seen = streams.every(connection)
        people, people_version, _fault = people_stream.read(connection)
    if _people_in_use(database) != people:
        projections = projector.PROJECTIONS
    ahead = {}
    for done, (stream, version) in enumerate(seen.items(), 1):
        ahead[stream, version] = _attempt(stream, read_alone)
        progress(done / len(seen))

    with database.writing(derived=True) as connection:
        # Only what has been played or added in the meantime is folded under the lock.
        outcomes = [
            ahead.get((stream, version)) or _attempt(stream, partial(reader.history, connection))
            for stream, version in streams.every(connection).items()
        ]
        matches = [outcome for outcome in outcomes if isinstance(outcome, Folded)]
        if list(projections) == projector.PROJECTIONS:
            # Not read again without need: SQLite commits nothing once it has met a bad page.
            if people_stream.version(connection) != people_version:
                people = people_stream.read(connection).people
            versions.reset(connection)
            identities.derive(connection, people)
        for projection in projections:
            projection.derive(connection, matches)
            versions.record(connection, projection, partial=Unsupported in outcomes)


def folded(stream: Stream, history: History) -> Folded:
    """Fold a match for the projections, or raise Damaged."""
    return Folded.of(stream, fold(history.game, history.batches), history)


def _people_in_use(database: Database) -> People | None:
    with suppress(Damaged), database.reading() as connection:
        return identities.current(connection)
    return None


def _attempt(stream: Stream, read: Callable[[Stream], History]) -> Folded | type[Error]:
    """Return a folded match, or the kind of error that keeps it out."""
    try:
        return folded(stream, read(stream))
    except (Damaged, Conflict) as obstacle:
        return type(obstacle)
