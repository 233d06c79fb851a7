"""SQLite's errors, told as ours."""

import sqlite3

from sqlalchemy.exc import DBAPIError

from core.support.errors import Damaged, Error, StorageError
from core.support.language import _
from eventstore.userdata.os_errors import NotWritableError, as_storage_error


class translate_errors:  # noqa: N801 - used like a function, as contextlib's classes are
    """Turns storage failures inside the block into errors that name the place and the cause."""

    # Not a generator, which costs several times as much, since every move comes by here.
    def __init__(self, location: str) -> None:
        self._location = location

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, failure: BaseException | None, _trace: object) -> None:
        match failure:
            case None:
                pass
            case OSError():
                raise as_storage_error(failure, self._location) from failure
            case DBAPIError():
                raise _by_code(failure.orig or failure, self._location) from failure
            case sqlite3.Error() | UnicodeDecodeError():
                raise _by_code(failure, self._location) from failure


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
