"""The explicit encoding of a state, which snapshots store and the stored hashes are taken of."""

import json
from operator import attrgetter

from core.centipede.state import Centipede, Flea, Heading, Scorpion, Spider, State

# Spelled out, so that adding or reordering a field of the state cannot change a released hash.
_NUMBERS = (
    *("tick", "draws", "input", "score", "level", "lives", "x", "y", "run_up", "safe_until"),
    *("loaded_at", "shots_fired", "shots_hit", "wave_at", "repair_from", "side_head_at"),
    *("side_heads", "spider_at", "scorpion_at"),
)
_parts_of = attrgetter("over", "shots", "centipedes", "spider", "flea", "scorpion", *_NUMBERS)
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


def encode(state: State) -> bytes:
    """Return all that play can change: a line of JSON, then the mushrooms' bytes."""
    return _to_json(_parts_of(state)).encode() + b"\n" + state.mushrooms


def restore(base: State, encoded: bytes) -> State:
    """Return the encoded state, with the options and the name of another state of its run."""
    world = base.working_copy()
    line, _newline, world.mushrooms = encoded.partition(b"\n")
    world.over, shots, centipedes, spider, flea, scorpion, *numbers = json.loads(line)
    world.shots = tuple((x, y) for x, y in shots)
    world.centipedes = tuple(
        Centipede(tuple(columns), tuple(rows), tuple(Heading(*h) for h in headings), speed, due)
        for columns, rows, headings, speed, due in centipedes
    )
    world.spider = spider and Spider(*spider)
    world.flea = flea and Flea(*flea)
    world.scorpion = scorpion and Scorpion(*scorpion)
    for name, number in zip(_NUMBERS, numbers, strict=True):
        setattr(world, name, number)
    return world.sealed()
