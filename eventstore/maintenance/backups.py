"""Backups, asked for or automatic, and the ways on when the database cannot be read."""

import shutil
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from core.support.errors import Damaged, Error, StorageError
from eventstore.maintenance.carried_lists import carried_lists, pack_lists
from eventstore.maintenance.losses import has_losses
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import translate_errors
from eventstore.sqlite.migration import is_empty
from eventstore.userdata import durable
from eventstore.userdata.atomic_write import atomic_copy, atomic_write
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE, journals_of
from eventstore.userdata.links import behind_links
from eventstore.userdata.output import output_to
from eventstore.userdata.targets import check_backup_target
from eventstore.userdata.typed_lists import read_typed_lists

_DAY_SECONDS = 24 * 3600
# A file's time can be anything, but not every system can show that as a date.
_LATEST_TIME = datetime(3000, 1, 1, tzinfo=UTC).timestamp()
# Up to this size a copy takes well under a second, so it is made whenever the window closes.
_SMALL_DATABASE = 32 * 1024 * 1024


def write_backup(database: Database, folder: Path | None, target: Path) -> None:
    """Write a backup where the user has asked for it, once it is whole and sound."""
    check_backup_target(target, database.path)
    lists = {} if folder is None else read_typed_lists(folder)
    with translate_errors(str(target)), output_to(target) as unfinished:
        database.write_copy(unfinished)
        pack_lists(unfinished, lists)


def backup_time(folder: Path) -> datetime | None:
    """Return when the automatic backup was made, or None if there is none."""
    try:
        modified = (folder / BACKUP_FILE).stat().st_mtime
    except OSError:
        return None
    return datetime.fromtimestamp(min(max(modified, _DAY_SECONDS), _LATEST_TIME), UTC)


def back_up_if_due(folder: Path, closing_down: bool) -> None:
    """Renew the backup after a change: once a day, and on closing a small database.

    It uses a connection of its own, so any thread may call it. A failure only means that the
    earlier backup stays. One that holds what the database has lost is kept under another name.
    """
    with suppress(Error, OSError):
        size = (folder / DATABASE_FILE).stat().st_size
        if _is_from_today(folder) and not (closing_down and size <= _SMALL_DATABASE):
            return
        with closing(Database(folder / DATABASE_FILE)) as database, translate_errors(str(folder)):
            if not is_empty(database):
                _renew_backup(database, folder)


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
                # Out of the way of the next one: it may be all that is left.
                durable.rename(folder / BACKUP_FILE, _dated_name(folder, "backup"))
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


def _is_from_today(folder: Path) -> bool:
    made = backup_time(folder)
    # A time in the future comes from a clock that was wrong, and says nothing about the age.
    return made is not None and 0 <= time.time() - made.timestamp() <= _DAY_SECONDS


def _renew_backup(database: Database, folder: Path) -> None:
    backup = behind_links(folder / BACKUP_FILE)
    # Taken first, so that a move during the copy counts as a change.
    fingerprint = database.fingerprint
    was, earlier = _contents_of(backup) if backup.exists() else (None, {})
    try:
        lists = read_typed_lists(folder)
    except StorageError:
        # A list that cannot be read must not keep the matches from being saved.
        lists = earlier
    if (was, earlier) == (fingerprint, lists):
        return
    # One that has kept its name was edited, and one that has kept its content was renamed.
    lost = any(name not in lists and earlier[name] not in lists.values() for name in earlier)
    with atomic_write(backup) as unfinished:
        database.write_copy(unfinished)
        pack_lists(unfinished, lists)
        with closing(Database(unfinished)) as copy, copy.writing() as connection:
            connection.exec_driver_sql(f"PRAGMA user_version={fingerprint}")
        if lost or (backup.exists() and has_losses(unfinished, backup)):
            # A copy, so that there is a backup to offer at every moment.
            atomic_copy(backup, _dated_name(folder, "backup"))


def _contents_of(backup: Path) -> tuple[int | None, dict[str, bytes]]:
    """Return the fingerprint of the database that a backup was made from, and its lists."""
    try:
        with closing(Database(backup)) as copy:
            with copy.reading() as connection:
                fingerprint = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            return int(fingerprint), carried_lists(copy)
    except Damaged:
        return None, {}


def _dated_name(folder: Path, kind: str) -> Path:
    stamp = datetime.now().astimezone().strftime("%Y-%m-%d-%H%M%S")
    suffixes = (f".{kind}-{stamp}{f'-{n}' if n else ''}.db" for n in count())
    names = map((folder / DATABASE_FILE).with_suffix, suffixes)
    return next(name for name in names if not (name.exists() or journals_of(name)))
