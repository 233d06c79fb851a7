"""The model: one small network scores every seat, and a softmax turns the scores into chances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.features import Floats


class Pass(NamedTuple):
    """The layers' outputs by row and seat. Play needs only the chances, training all of them."""

    first: Floats
    rivals: Floats
    second: Floats
    chances: NDArray[np.float64]


class Network(NamedTuple):
    """The weights. The second layer sees a seat's own first layer and the mean of its rivals'."""

    first: Floats
    first_bias: Floats
    own: Floats
    rivals: Floats
    second_bias: Floats
    score: Floats

    def run(self, features: Floats) -> Pass:
        """Evaluate features that are given by row, seat and feature."""
        # Each row is a small product of its own, which is never worth spreading over threads.
        first = np.maximum(features @ self.first + self.first_bias, 0)
        rivals = mean_of_others(first)
        second = np.maximum(first @ self.own + rivals @ self.rivals + self.second_bias, 0)
        scores = (second @ self.score).astype(np.float64)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return Pass(first, rivals, second, odds / odds.sum(axis=1, keepdims=True))


def mean_of_others(values: Floats) -> Floats:
    """Return, for each row and seat, the mean over the other seats."""
    others: Floats = values.sum(axis=1, keepdims=True) - values
    others /= values.shape[1] - 1
    return others
