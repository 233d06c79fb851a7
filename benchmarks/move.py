"""One durable move, beside a bare ``sqlite3`` insert with the same settings."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.family import new_match
from benchmarks.harness.figure import Figure
from benchmarks.harness.timing import in_turns
from eventstore.sqlite.database import PRAGMAS
from eventstore.store import EventStore

_REACH = 1.5
_MOVES = 700
_PAYLOAD = b'{"type":"madn.moved","colour":"yellow","origin":12,"target":17,"captured":null}'


def measure() -> Iterator[Figure]:
    """Yield both median times."""
    with (
        folder_on_disk() as folder,
        closing(EventStore(folder)) as box,
        closing(sqlite3.connect(folder / "peer.db", isolation_level=None)) as raw,
    ):
        for pragma in PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")
        raw.execute("CREATE TABLE events (number INTEGER PRIMARY KEY, payload BLOB)")
        match = new_match(box)

        def insert() -> None:
            # It commits by itself, which is quicker than with BEGIN and COMMIT.
            raw.execute("INSERT INTO events (payload) VALUES (?)", (_PAYLOAD,))

        ours, peers = in_turns(_MOVES, lambda: match.do(match.suggest("random")), insert)
    yield Figure.of_times("One durable move", ours, peers, "sqlite3", _REACH)
