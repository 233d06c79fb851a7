"""Which files an export or a backup may take the place of. A slip of the hand must cost nothing."""

import re
from pathlib import Path

from core.support.errors import Refused
from core.support.language import _
from eventstore.userdata.database_header import Header
from eventstore.userdata.folder import (
    BACKUP_FILE,
    BROKEN_SETTINGS_FILE,
    DATABASE_FILE,
    INVITATIONS_FILE,
    INVITATIONS_LOCK_FILE,
    LISTS_FOLDER,
    LOG_FILE,
    SETTINGS_FILE,
    SETTINGS_LOCK_FILE,
    journals_of,
)
from eventstore.userdata.links import chain_of_links
from eventstore.userdata.os_errors import translate_os_errors

_BACKUP_NAMES = re.compile(r"spielkiste\.(backup|backup-.+|before-.+)\.db")
_DATABASE_NAMES = re.compile(r"spielkiste\.((backup|(backup|before|damaged)-.+)\.)?db(-journal)?")
# Other programs use these names too, so they are ours only in a data folder.
_COMMON_NAMES = (
    SETTINGS_FILE,
    BROKEN_SETTINGS_FILE,
    SETTINGS_LOCK_FILE,
    INVITATIONS_FILE,
    INVITATIONS_LOCK_FILE,
)
_SIGNS_OF_USE = (BACKUP_FILE, LOG_FILE, SETTINGS_FILE)


def check_export_target(target: Path, database: Path | None) -> None:
    """Raise Refused unless a match file may be written here.

    Args:
        target: Where the file is to go.
        database: The database that it comes from, unless that is in memory.
    """
    with translate_os_errors(str(target)):
        _check_any_target(target, database)
        if any(map(_is_own_file, chain_of_links(target))):
            raise _own_file(target)
        if Header.of_file(target) is not None:
            raise Refused(_("{path} is a database. Name another file.", path=target))


def check_backup_target(target: Path, database: Path | None) -> None:
    """Raise Refused unless a copy of a database may be written here, as over an earlier one."""
    with translate_os_errors(str(target)):
        _check_any_target(target, database)
        if any(_is_own_file(path) and not _may_be_backup(path) for path in chain_of_links(target)):
            raise _own_file(target)
        header = Header.of_file(target)
        if header is not None and not header.is_ours:
            raise Refused(
                _("{path} is another program's database. Name another file.", path=target)
            )


def _check_any_target(target: Path, database: Path | None) -> None:
    if target.is_dir():
        raise Refused(_("{path} is a folder. Name a file.", path=target))
    if target.is_block_device():
        raise Refused(_("{path} is a whole drive. Name a file.", path=target))
    if database and database.exists() and target.exists() and target.samefile(database):
        raise Refused(_("{path} is the database itself. Name another file.", path=target))
    # A journal must neither be replaced, nor be rolled into a file that it was not written for.
    if any(journals_of(path) or _is_journal(path) for path in chain_of_links(target)):
        raise Refused(_("{path} is part of a database in use. Name another file.", path=target))


def _is_own_file(path: Path) -> bool:
    name = _plain_name(path)
    if name in _COMMON_NAMES:
        signs = (DATABASE_FILE, BACKUP_FILE, LOG_FILE)
        return any(path.with_name(sign).exists() for sign in signs)
    if path.parent.name == LISTS_FOLDER and name.endswith(".csv"):
        return path.parent.with_name(DATABASE_FILE).exists()
    return name == LOG_FILE or _DATABASE_NAMES.fullmatch(name) is not None


def _may_be_backup(path: Path) -> bool:
    if _plain_name(path) != DATABASE_FILE:
        return _BACKUP_NAMES.fullmatch(_plain_name(path)) is not None
    # People also give their backups the database's own name, in a folder where nobody plays.
    if not path.exists():
        return True
    if any(path.with_name(sign).exists() for sign in _SIGNS_OF_USE):
        return False
    header = Header.of_file(path)
    return header is not None and header.is_unused_copy


def _is_journal(path: Path) -> bool:
    owner, _dash, kind = path.name.rpartition("-")
    return kind.casefold() in ("journal", "wal", "shm") and (path.parent / owner).is_file()


def _plain_name(path: Path) -> str:
    # Many file systems ignore case, and Windows also dots and blanks at the end.
    return path.name.casefold().rstrip(". ")


def _own_file(target: Path) -> Refused:
    return Refused(_("{path} is one of a data folder's own files. Name another file.", path=target))
