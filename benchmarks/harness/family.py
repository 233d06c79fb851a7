"""The MÄDN match that the benchmarks of the store use."""

from typing import Any

from core.engine.match import StoredMatch
from eventstore.store import EventStore

PLAYERS = ["yellow:human:Oma", "green:random", "red:human:Papa", "black:random"]


def new_match(box: EventStore, seed: int = 1) -> StoredMatch[Any]:
    """Start a match of four."""
    return box.new("madn", {"players": PLAYERS}, seed)


def whole_match(box: EventStore) -> StoredMatch[Any]:
    """Play one at random until every place is taken."""
    match = new_match(box)
    while not match.over:
        match.do(match.suggest("random"))
    return match
