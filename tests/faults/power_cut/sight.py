"""What a user finds in a folder once the power is back."""

import shutil
import sqlite3
from contextlib import closing, suppress
from typing import NamedTuple

from core.support.errors import Damaged
from eventstore.projections.projector import PROJECTIONS
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from eventstore.userdata.settings import load_settings
from tests.faults.power_cut.disk import write_tree
from tests.faults.power_cut.workloads import DATA
from tests.support.collection import read_all
from tests.support.store import rows, sql

UNREADABLE = "unreadable"
_LIVE = (DATA / DATABASE_FILE, DATA / f"{DATABASE_FILE}-journal")


class Sight(NamedTuple):
    """A data folder as the program shows it.

    Attributes:
        parts: Each of these has to change in one step.
        facts: What a workload can promise.
        faults: What ``verify`` finds, or any error other than a refusal of the database.
    """

    parts: dict
    facts: dict
    faults: list


def visible_files(tree):
    """Return a tree's files without the hidden ones, which are what is still being written."""
    return {
        path: data
        for path, data in tree.items()
        if data is not None and not path.name.startswith(".")
    }


def plain_files(tree):
    """Return the visible files that are judged by their bytes: all but the live database."""
    return {path: data for path, data in visible_files(tree).items() if path not in _LIVE}


class Viewer:
    """Opens data folders with the real program. Many cuts leave the same one, so it remembers."""

    def __init__(self, scratch):
        self._scratch = scratch
        self._seen = {}

    @property
    def opened(self):
        """How many different folders it has opened."""
        return len(self._seen)

    def look_at(self, tree):
        """Return the sight of a tree's data folder."""
        files = visible_files(tree).items()
        key = frozenset((path, hash(data)) for path, data in files if path.parent == DATA)
        if key not in self._seen:
            self._seen[key] = self._look_at(tree)
        return self._seen[key]

    def _look_at(self, tree):
        # The program would migrate and rebuild, and so hide whether that had already been done.
        versions = _versions(self._fresh_copy(tree))
        folder = self._fresh_copy(tree)
        chosen = load_settings(folder)
        parts = {**versions, "settings": chosen, "matches": UNREADABLE}
        facts = {**versions, "volume": chosen.volume}
        try:
            with closing(EventStore(folder)) as box:
                # First, because a question would quietly mend a damaged projection.
                faults = box.verify()
                facts |= {row.id: [row.length, row.over] for row in box.matches()}
                facts["matches"] = box.count()
                parts["matches"] = read_all(box), rows(folder, "matches", "events")
        except Damaged:
            # No fault in itself, because some workloads begin with such a database.
            faults = []
        except Exception as failure:
            faults = [failure]
        return Sight(parts, facts, faults)

    def _fresh_copy(self, tree):
        shutil.rmtree(self._scratch, ignore_errors=True)
        write_tree(self._scratch, tree)
        return self._scratch / DATA


def _versions(folder):
    revision, rebuilt = None, False
    # There may be no database, or none that has come this far.
    with suppress(sqlite3.DatabaseError, IndexError):
        revision = sql(folder, "SELECT version_num FROM alembic_version")[0][0]
        stored = dict(sql(folder, "SELECT name, version FROM projection_versions"))
        rebuilt = stored == {one.name: one.version for one in PROJECTIONS}
    return {"revision": revision, "rebuilt": rebuilt}
