"""Typed word lists travel inside a backup, which thus stays one file.

Only backups have the table. Opening one as a data folder's database turns it into files again.
"""

import os
import sqlite3
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from core.support.errors import StorageError
from eventstore.sqlite.database import Database
from eventstore.userdata.typed_lists import restore_typed_list

_TABLE = "carried_lists"


def pack_lists(copy: Path, lists: Mapping[str, bytes]) -> None:
    """Add lists, by their names, to a new copy of the database that is nobody's file yet."""
    if not lists:
        return
    # As bytes, because a file's name need not be valid text.
    rows = [(os.fsencode(name), content) for name, content in lists.items()]
    with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode=OFF")
        connection.execute("BEGIN")
        connection.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} (name PRIMARY KEY, content)")
        connection.executemany(f"REPLACE INTO {_TABLE} VALUES (?, ?)", rows)
        connection.execute("COMMIT")


def carried_lists(database: Database) -> dict[str, bytes]:
    """Return the lists in a backup."""
    with database.reading() as connection:
        if not connection.exec_driver_sql(f"PRAGMA table_info({_TABLE})").all():
            return {}
        query = f"SELECT CAST(name AS BLOB), CAST(content AS BLOB) FROM {_TABLE}"
        rows = connection.exec_driver_sql(query).all()
    return {os.fsdecode(name or b""): content or b"" for name, content in rows}


def unpack_lists(database: Database, folder: Path) -> None:
    """Write out the lists of a backup that has been restored. After a failure it keeps them."""
    if lists := carried_lists(database):
        with suppress(StorageError):
            for name, content in lists.items():
                restore_typed_list(folder, name, content)
            with database.writing() as connection:
                connection.exec_driver_sql(f"DROP TABLE IF EXISTS {_TABLE}")
