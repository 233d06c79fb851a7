"""Opens a data folder's database, and brings one from an earlier release up to date."""

from contextlib import ExitStack
from pathlib import Path

from core.support.progress import no_progress
from eventstore.log import streams
from eventstore.maintenance.carried_lists import unpack_lists
from eventstore.projections.rebuild import rebuild_outdated
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import translate_errors
from eventstore.sqlite.migration import is_empty, upgrade
from eventstore.userdata import durable
from eventstore.userdata.folder import DATABASE_FILE
from eventstore.userdata.os_errors import NotWritableError


def open_database(folder: Path | None) -> Database:
    """Return a folder's database at the newest schema, or a new one in memory.

    An old database that cannot be written, as on a read-only stick or a full disk, is migrated in
    memory instead. Its matches can then be watched and exported, and each write names the cause.
    """
    if folder is not None:
        with translate_errors(str(folder)):
            durable.make_folder(folder)
    database = Database(None if folder is None else folder / DATABASE_FILE)
    with ExitStack() as on_failure:
        on_failure.callback(database.close)
        try:
            # A new database has nothing to fold, and so need not keep its first reader waiting.
            if upgrade(database) and _holds_no_match(database):
                rebuild_outdated(database, no_progress)
        except NotWritableError as obstacle:
            if is_empty(database):
                raise
            database.continue_in_memory(obstacle)
            upgrade(database, keep_backup=False)
        if folder is not None:
            unpack_lists(database, folder)
        on_failure.pop_all()
    return database


def _holds_no_match(database: Database) -> bool:
    with database.reading() as connection:
        return not streams.count(connection)
