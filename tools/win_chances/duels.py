"""How close the model comes to the exact values, along perfectly played short duels."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from core.madn.analysis.chances import chances_of
from core.madn.analysis.duel import CERTAIN, index_of
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.analysis.network import Doubles, Network
from core.madn.state import State
from tools.win_chances.solve import save, solve

HELD_OUT = (
    ("three_rolls",),
    ("must_capture",),
    ("backward_capture",),
    ("barriers", "safe_start"),
    ("no_goal_jump", "must_capture", "backward_capture", "barriers"),
)
"""The turned rules of the duels that judge the model. Nothing is chosen by their values."""
FOR_TUNING = ((), ("three_rolls", "backward_capture", "safe_start"))
"""The turned rules of the duels by which the model and the margin are chosen."""
BLUNDER = 0.03


class Choice(NamedTuple):
    """The mover's chance after each of several moves: in truth, and by the model."""

    exact: Sequence[float]
    model: Sequence[float]

    @property
    def imagined_loss(self) -> float:
        """The loss that the model sees in the perfect move, all of which is its own error."""
        return max(self.model) - self.model[self.exact.index(max(self.exact))]


class Comparison(NamedTuple):
    """The model's error before each roll of many duels, and their choices."""

    errors: Sequence[float]
    choices: Sequence[Choice]

    def mean_error(self) -> float:
        """Return by how much the model's chance is off, on average."""
        return fmean(map(abs, self.errors))

    def mean_loss(self) -> float:
        """Return what the model's move truly gives away, on average over the choices."""
        return fmean(max(exact) - exact[model.index(max(model))] for exact, model in self.choices)

    def perfect_called_mistakes(self, margin: float) -> float:
        """Return the share of the perfect choices in which the model sees a loss beyond this."""
        return fmean(choice.imagined_loss > margin for choice in self.choices)

    def blunders_flagged(self, margin: float) -> float:
        """Return the share of all blunders on offer in which the model sees a loss beyond this."""
        return fmean(
            max(model) - seen > margin
            for exact, model in self.choices
            for true, seen in zip(exact, model, strict=True)
            if max(exact) - true > BLUNDER
        )


def margin_needed(choices: Sequence[Choice]) -> float:
    """Return the margin at which the perfect move is called a mistake in 1 % of the choices."""
    return float(np.quantile([choice.imagined_loss for choice in choices], 0.99))


def solved(flips: Sequence[str], folder: Path) -> Doubles:
    """Return the exact table for these turned rules. The folder keeps it for the next time."""
    path = folder / f"{'+'.join(flips) or 'default'}.npz"
    if not path.exists():
        save(solve(flips), path)
    with np.load(path) as stored:
        table: Doubles = stored["chances"] / CERTAIN
    return table


def compare(
    start: State, table: Doubles, network: Network, duels: int, chance: random.Random
) -> Comparison:
    """Play duels perfectly by a table, and hold the network alone against it."""
    states = [state for _duel in range(duels) for state in _perfect_duel(start, table, chance)]
    to_roll = [state for state in states if state.phase == "roll"]
    errors = [
        chances[state.turn] - table[index_of(state)]
        for state, chances in zip(to_roll, chances_of(to_roll, network=network), strict=True)
    ]
    to_choose = [state for state in states if len(state.moves) > 1]
    ends = [end for state in to_choose for end in after_each_move(state)]
    answers = iter(chances_of(ends, network=network))
    choices = [
        Choice(_exact_options(state, table), [next(answers)[state.turn] for _move in state.moves])
        for state in to_choose
    ]
    return Comparison(errors, choices)


def _perfect_duel(state: State, table: Doubles, chance: random.Random) -> Iterator[State]:
    while not state.done:
        yield state
        if state.phase == "roll":
            state = chance.choice(after_each_face(state))
        else:
            options = _exact_options(state, table)
            state = after_each_move(state)[options.index(max(options))]


def _exact_options(state: State, table: Doubles) -> list[float]:
    return [
        float(table[index_of(end)] if end.turn == state.turn else 1 - table[index_of(end)])
        for end in after_each_move(state)
    ]
