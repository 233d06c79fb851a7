"""SQLite's errors, told as ours."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError

from core.support.errors import Damaged, Error, StorageError
from core.support.language import _
from eventstore.userdata.os_errors import NotWritableError, translate_os_errors


@contextmanager
def translate_errors(location: str) -> Iterator[None]:
    """Turn storage failures inside the block into errors that name the place and the cause."""
    try:
        with translate_os_errors(location):
            yield
    except DBAPIError as failure:
        raise _by_code(failure.orig or failure, location) from failure
    except (sqlite3.Error, UnicodeDecodeError) as failure:
        raise _by_code(failure, location) from failure


def not_our_database(location: str) -> Damaged:
    """Return the error for a file that something else wrote."""
    return Damaged(
        _(
            "{path} is not a Spielkiste database. It was left as it is; "
            "move it away or choose another data folder.",
            path=location,
        )
    )


def is_corruption(failure: DBAPIError | sqlite3.Error) -> bool:
    """Whether SQLite has come upon a page that it cannot read."""
    return _primary_code(getattr(failure, "orig", failure)) == sqlite3.SQLITE_CORRUPT


def _primary_code(failure: BaseException) -> int:
    # The low byte of an extended result code is the primary one.
    return getattr(failure, "sqlite_errorcode", 0) & 0xFF


def _by_code(failure: BaseException, location: str) -> Error:
    match _primary_code(failure):
        case sqlite3.SQLITE_NOTADB:
            return not_our_database(location)
        case sqlite3.SQLITE_FULL:
            return NotWritableError(
                _("The disk with {path} is full. Free some space.", path=location)
            )
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM | sqlite3.SQLITE_CANTOPEN:
            return NotWritableError(
                _("{path} cannot be written. Check that its folder is writable.", path=location)
            )
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StorageError(_("Another program keeps {path} locked.", path=location))
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_NOMEM:
            return StorageError(_("{path} cannot be used: {cause}.", path=location, cause=failure))
        case _:
            # The statements are fixed, so a missing table or a broken constraint is damage too.
            return Damaged(_("{path} is damaged: {cause}.", path=location, cause=failure))
