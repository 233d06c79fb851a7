"""The window's automatic backup, and the ways on when the database cannot be read."""

import shutil
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from core.support.errors import Damaged, Error
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import translate_errors
from eventstore.userdata import durable
from eventstore.userdata.atomic_write import atomic_copy, atomic_write
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE, journals_of

_DAY_SECONDS = 24 * 3600
# Up to this size a copy takes well under a second, so it is made whenever the window closes.
_SMALL_DATABASE = 32 * 1024 * 1024


def backup_time(folder: Path) -> datetime | None:
    """Return when the automatic backup was made, or None if there is none."""
    try:
        return datetime.fromtimestamp((folder / BACKUP_FILE).stat().st_mtime, UTC)
    except OSError:
        return None


def back_up_if_due(folder: Path, closing_down: bool) -> None:
    """Renew the backup once a day, and on closing a small database that has changed.

    It uses a connection of its own, so any thread may call it. A failure only means that the
    earlier backup stays; a database with a broken structure never replaces it.
    """
    made = backup_time(folder)
    with suppress(Error, OSError):
        database = (folder / DATABASE_FILE).stat()
        if made is not None:
            quick = closing_down and database.st_size <= _SMALL_DATABASE
            old = time.time() - made.timestamp() > _DAY_SECONDS
            if database.st_mtime < made.timestamp() or not (quick or old):
                return
        with closing(Database(folder / DATABASE_FILE)) as source:
            if made is not None and _has_begun_again(source, folder / BACKUP_FILE):
                _keep_backup(folder)
            source.copy_to(folder / BACKUP_FILE)


def set_aside(folder: Path, restore: bool) -> Path:
    """Keep the unreadable database under another name, and return that.

    Wherever a power cut falls, the next start finds the unreadable file or what was asked for.

    Args:
        folder: The data folder.
        restore: Whether the backup takes its place; otherwise the next start begins empty.
    """
    database = folder / DATABASE_FILE
    kept = _dated_name(folder, "damaged")
    with translate_errors(str(database)):
        if restore:
            # Copied first, and put in place last: a full disk then changes nothing.
            with atomic_write(database) as restored:
                shutil.copyfile(folder / BACKUP_FILE, restored)
                _keep_database(database, kept)
        else:
            _keep_database(database, kept)
            if (folder / BACKUP_FILE).exists():
                _keep_backup(folder)
            durable.remove(database)
    return kept


def _keep_database(database: Path, kept: Path) -> None:
    """Copy a database with its journal, and clear the way for another file under its name."""
    # Not a rename: the name would be vacant for a moment, and a start then would begin empty.
    atomic_copy(database, kept)
    for journal in journals_of(database):
        atomic_copy(journal, kept.with_suffix(journal.suffix))
        # If it stayed, it would be rolled into the next file.
        durable.remove(journal)


def _keep_backup(folder: Path) -> None:
    """Move the backup out of the way of the next one: it may be all that is left."""
    durable.rename(folder / BACKUP_FILE, _dated_name(folder, "backup"))


def _has_begun_again(database: Database, backup: Path) -> bool:
    """Whether fewer matches were ever created in the database than in its backup."""
    now = _matches_ever(database)
    try:
        with closing(Database(backup)) as earlier:
            return now < _matches_ever(earlier)
    except Damaged:
        return False


def _matches_ever(database: Database) -> int:
    with database.reading() as connection:
        query = "SELECT CAST(total(seq) AS INTEGER) FROM sqlite_sequence"
        return int(connection.exec_driver_sql(query).scalar_one())


def _dated_name(folder: Path, kind: str) -> Path:
    stamp = datetime.now().astimezone().strftime("%Y-%m-%d-%H%M%S")
    suffixes = (f".{kind}-{stamp}{f'-{n}' if n else ''}.db" for n in count())
    names = map((folder / DATABASE_FILE).with_suffix, suffixes)
    return next(name for name in names if not (name.exists() or journals_of(name)))
