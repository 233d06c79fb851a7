"""Gives a test's new store a copy of one empty database, which spares it the migrations.

Creating the schema takes longer than most tests do. With ``--slow``, in a test that is marked
``first_start`` and in any program that a test starts, it is created for real.
"""

import sqlite3
from contextlib import closing
from functools import cache
from unittest.mock import patch

from eventstore.maintenance import opening
from eventstore.sqlite.errors import translate_errors
from eventstore.sqlite.migration import is_empty, upgrade


def copy_or_upgrade(database, **options):
    """Stand in for ``upgrade``."""
    if not is_empty(database):
        return upgrade(database, **options)
    with translate_errors(database.location), closing(sqlite3.connect(":memory:")) as empty:
        empty.deserialize(_content())
        empty.backup(database._driver)
        # One commit, or its header would be that of a backup which nobody has used.
        database._driver.execute("PRAGMA user_version=0")
    return False


@cache
def _content():
    with patch.object(opening, "upgrade", upgrade), closing(opening.open_database(None)) as real:
        return real._driver.serialize()
