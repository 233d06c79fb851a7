"""One durable move, beside a bare ``sqlite3`` insert with the same settings."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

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
        # Not the system's temporary folder, which may be in memory.
        TemporaryDirectory(dir=Path.home()) as folder,
        closing(EventStore(Path(folder))) as box,
        closing(sqlite3.connect(Path(folder) / "peer.db", isolation_level=None)) as raw,
    ):
        for pragma in PRAGMAS:
            raw.execute(f"PRAGMA {pragma}")
        raw.execute("CREATE TABLE events (number INTEGER PRIMARY KEY, payload BLOB)")
        match, numbers = new_match(box), count()

        def insert() -> None:
            raw.execute("BEGIN IMMEDIATE")
            raw.execute("INSERT INTO events VALUES (?, ?)", (next(numbers), _PAYLOAD))
            raw.execute("COMMIT")

        ours, peers = in_turns(_MOVES, lambda: match.do(match.suggest("random")), insert)
    yield Figure(
        "One durable move",
        f"{1000 * ours:.2f} ms ({ours / peers:.2f} x)",
        f"at most {_REACH} x",
        ours <= _REACH * peers,
        peer=f"sqlite3 {1000 * peers:.2f} ms",
    )
