"""The model's answers for states of the rules: everyone's chances, and the best move."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import numpy as np

from core.madn.analysis.choice import best_option
from core.madn.analysis.features import Row, features_of, is_in_teams, racing_seats, row_of
from core.madn.analysis.lookahead import after_each_move
from core.madn.analysis.network import Network
from core.madn.ranking import sides_by_place
from core.madn.state import Move, State

# Few enough rows for the processor's cache.
_BATCH = 256


def model_file(teams: bool) -> str:
    """Return the name of the file with the weights for teams, or for single seats."""
    return "teams.npz" if teams else "model.npz"


@cache
def shipped_network(teams: bool = False) -> Network:
    """Return the model that comes with the program, for teams or for single seats."""
    with (files(__package__) / model_file(teams)).open("rb") as file, np.load(file) as weights:
        return Network(**weights)


def chances_of(
    states: Sequence[State], place: int = 0, network: Network | None = None
) -> list[tuple[float, ...]]:
    """Return each seat's chance in each state. Partners both have their team's.

    Args:
        states: States that wait for a roll, or in which the place is taken.
        place: The place at stake, 0 for the win. All places before it must be taken.
        network: Another model than the shipped one.
    """
    rows = [None if state.places_taken > place else row_of(state) for state in states]
    answers = _evaluate(list(dict.fromkeys(filter(None, rows))), network)
    result = []
    for state, row in zip(states, rows, strict=True):
        # A side's first seat has its index among the sides, and its partner one round later.
        chances = [0.0] * len(state.table.sides)
        if row is None:
            chances[sides_by_place(state)[place][0]] = 1.0
        else:
            for seat, chance in zip(racing_seats(state), answers[row], strict=False):
                chances[seat % len(chances)] = chance
        result.append(tuple(chances) * (len(state.pieces) // len(chances)))
    return result


def best_moves(states: Sequence[State], network: Network | None = None) -> list[Move]:
    """Return, for each state, the move with the best chance of the highest place still open."""
    best = {}
    for place in {state.places_taken for state in states}:
        group = {index: state for index, state in enumerate(states) if state.places_taken == place}
        outcomes = [after for state in group.values() for after in after_each_move(state)]
        chances = iter(chances_of(outcomes, place, network))
        for index, state in group.items():
            own = [next(chances)[state.turn] for _move in state.moves]
            best[index] = state.moves[best_option(state, own)]
    return [best[index] for index in range(len(states))]


def _evaluate(rows: Sequence[Row], network: Network | None) -> dict[Row, list[float]]:
    by_shape = defaultdict(list)
    for row in rows:
        by_shape[len(row), is_in_teams(row)].append(row)
    answers: dict[Row, list[float]] = {}
    for (_length, teams), group in by_shape.items():
        for start in range(0, len(group), _BATCH):
            batch = group[start : start + _BATCH]
            chances = (network or shipped_network(teams)).run(features_of(batch)).chances
            answers.update(zip(batch, chances.tolist(), strict=True))
    return answers
