"""Everyone's chances and the best move: from the solved duel where it reaches, else the model."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.certainty import is_exact
from core.madn.analysis.choice import best_option
from core.madn.analysis.duel import CERTAIN, index_of
from core.madn.analysis.features import features_of
from core.madn.analysis.lookahead import after_each_move
from core.madn.analysis.network import Doubles, Network
from core.madn.analysis.rows import Row, positions_of, row_of, shape_of
from core.madn.board import CROSS, PLAYER_COUNTS
from core.madn.ranking import sides_by_place
from core.madn.state import Move, State

SMALL_TABLES, LARGE_TABLES = "small_tables.npz", "large_tables.npz"
"""The model's weights for up to four racing seats, and for more."""

TABLE_FILE = "duel.npz"
MOST_SEATS = max(PLAYER_COUNTS)
# Few enough positions for the processor's cache.
_BATCH = 250


def shipped_network(seats: int) -> Network:
    """Return the model that comes with the program, for this many seats that are not done."""
    return _network(SMALL_TABLES if seats <= len(CROSS.colours) else LARGE_TABLES)


@cache
def shipped_table() -> NDArray[np.uint16]:
    """Return the solved duel that comes with the program, by ``index_of``."""
    return _shipped(TABLE_FILE)["chances"]


def chances_of(states: Sequence[State], network: Network | None = None) -> list[tuple[float, ...]]:
    """Return each seat's chance of the win in each state: see ``chances_by_seat``."""
    chances = chances_by_seat(states, [0] * len(states), network).tolist()
    return [tuple(own[: len(state.pieces)]) for state, own in zip(states, chances, strict=True)]


def chances_by_seat(
    states: Sequence[State], places: Sequence[int], network: Network | None = None
) -> Doubles:
    """Return a row of ``MOST_SEATS`` chances for each state. Partners both have their team's.

    Args:
        states: States that wait for a roll, or in which the place is taken.
        places: The place at stake in each, 0 for the win. All places before it must be taken.
        network: A model that answers alone, instead of the shipped model and table.
    """
    chances = np.zeros((len(states), MOST_SEATS))
    rows: dict[Row, int] = {}
    asked, numbers = [], []
    for at, (state, place) in enumerate(zip(states, places, strict=True)):
        if state.done and state.places_taken > place:
            chances[at, sides_by_place(state)[place]] = 1
        elif network is None and is_exact(state):
            own = shipped_table()[index_of(state)] / CERTAIN
            chances[at, state.turn], chances[at, 1 - state.turn] = own, 1 - own
        else:
            asked.append(at)
            numbers.append(rows.setdefault(row_of(state), len(rows)))
    chances[asked] = _evaluate(list(rows), network)[numbers]
    return chances


def best_moves(states: Sequence[State], network: Network | None = None) -> list[Move]:
    """Return, for each state, the move with the best chance of the highest place still open."""
    outcomes = [after for state in states for after in after_each_move(state)]
    places = [state.places_taken for state in states for _move in state.moves]
    chances = iter(chances_by_seat(outcomes, places, network).tolist())
    return [
        state.moves[best_option(state, [next(chances)[state.turn] for _move in state.moves])]
        for state in states
    ]


def _evaluate(rows: Sequence[Row], network: Network | None) -> Doubles:
    by_shape = defaultdict(list)
    for number, row in enumerate(rows):
        by_shape[shape_of(row)].append(number)
    chances = np.zeros((len(rows), MOST_SEATS))
    for numbers in by_shape.values():
        for start in range(0, len(numbers), _BATCH):
            batch = numbers[start : start + _BATCH]
            positions = positions_of([rows[number] for number in batch])
            model = network or shipped_network(len(positions.seats))
            by_side = model.run(features_of(positions)).chances
            chances[batch, positions.seats.reshape(-1, *by_side.shape)] = by_side
    return chances


@cache
def _network(name: str) -> Network:
    return Network(**_shipped(name))


def _shipped(name: str) -> dict[str, NDArray[Any]]:
    with (files(__package__) / name).open("rb") as file, np.load(file) as arrays:
        return dict(arrays)
