"""The model: one small network scores every side, and a softmax turns the scores into chances."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.features import Floats


class Pass(NamedTuple):
    """The layers' outputs by row and side. Play needs only the chances, training all of them."""

    members: Floats
    first: Floats
    rivals: Floats
    second: Floats
    chances: NDArray[np.float64]


class Network(NamedTuple):
    """The weights.

    The first layer sees each seat, and a team is the mean of its two members. The second layer
    sees a side and the mean of its rivals.
    """

    first: Floats
    first_bias: Floats
    own: Floats
    rivals: Floats
    second_bias: Floats
    score: Floats

    def run(self, features: Floats) -> Pass:
        """Evaluate features that are given by row, member of a side, side and feature."""
        # Each row is a small product of its own, which is never worth spreading over threads.
        members = np.maximum(features @ self.first + self.first_bias, 0)
        first = members.sum(axis=1) / np.float32(members.shape[1])
        rivals = mean_of_others(first)
        second = np.maximum(first @ self.own + rivals @ self.rivals + self.second_bias, 0)
        scores = (second @ self.score).astype(np.float64)
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return Pass(members, first, rivals, second, odds / odds.sum(axis=1, keepdims=True))


def mean_of_others(values: Floats) -> Floats:
    """Return, for each row and side, the mean over the other sides."""
    others: Floats = values.sum(axis=1, keepdims=True) - values
    others /= values.shape[1] - 1
    return others
