"""The model: one small network scores every seat, and a softmax turns the scores into chances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.features import Features, Floats

Doubles = NDArray[np.float64]


class Pass(NamedTuple):
    """What each layer was given, and the chances by side and position. Training needs it all."""

    inputs: list[Floats]
    chances: Doubles


class Network(NamedTuple):
    """The weights of each layer, by output and input. All pieces and all seats share them.

    Attributes:
        piece: Sees one piece.
        seat: Sees a seat's features and its four pieces.
        first_round: Sees a seat, the mean of its rivals and, in teams, its partner.
        second_round: Does the same once more.
        score: Sees a seat. A team's score is the sum of its two.
    """

    piece: Floats
    seat: Floats
    first_round: Floats
    second_round: Floats
    score: Floats

    def run(self, features: Features) -> Pass:
        """Evaluate positions."""
        sides, shape = features.sides, features.seats.shape[1:]
        pieces = _layer(self.piece, features.pieces).reshape(-1, *shape)
        seats = np.concatenate([pieces, features.seats])
        first = in_company(_layer(self.seat, seats), sides)
        second = in_company(_layer(self.first_round, first), sides)
        last = _layer(self.second_round, second)
        scores = (self.score @ flat(last)).reshape(-1, sides, shape[1]).sum(axis=0, dtype=float)
        odds = np.exp(scores - scores.max(axis=0))
        return Pass([features.pieces, seats, first, second, last], odds / odds.sum(axis=0))


def in_company(values: Floats, sides: int) -> Floats:
    """Return values by unit, seat and position, followed by the rivals' and any partner's."""
    parts = [values, of_rivals(values, sides)]
    if sides < values.shape[1]:
        parts.append(of_partner(values, sides))
    return np.concatenate(parts)


def of_rivals(values: Floats, sides: int) -> Floats:
    """Return, for each seat, the mean over the seats of the other sides."""
    side = np.arange(values.shape[1]) % sides
    rivals = side[:, None] != side
    mean: Floats = (rivals / rivals.sum(axis=1)).astype(values.dtype) @ values
    return mean


def of_partner(values: Floats, sides: int) -> Floats:
    """Return, for each seat, its partner's values."""
    return np.roll(values, sides, axis=1)


def flat(values: Floats) -> Floats:
    """Return values as a matrix with a row for each unit."""
    return values.reshape(len(values), -1)


def _layer(weights: Floats, inputs: Floats) -> Floats:
    # Without teams, the last columns have nothing to weigh.
    outputs: Floats = weights[:, : len(inputs)] @ flat(inputs)
    np.maximum(outputs, 0, out=outputs)
    return outputs.reshape(-1, *inputs.shape[1:])
