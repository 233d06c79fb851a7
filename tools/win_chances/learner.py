"""Gradient descent on the network's cross-entropy."""

from collections.abc import Sequence

import numpy as np

from core.madn.analysis.features import Features, Floats
from core.madn.analysis.network import Doubles, Network, flat, of_partner, of_rivals
from core.madn.board import PIECES

Lesson = tuple[Features, Doubles]
"""Positions of one shape, and their target chances by side and position."""

_PIECE, _SEAT, _FIRST_ROUND, _SECOND_ROUND = 32, 112, 64, 32
_MOMENTUM, _SCALE_MEMORY, _AVERAGE_MEMORY = 0.9, 0.99, 0.98
_STEPS_FOR_AXES = 40
_DECAY = 0.005


def fresh_network(features: Features, chance: np.random.Generator) -> Network:
    """Return random weights for features like these."""

    def weights(outputs: int, inputs: int) -> Floats:
        return chance.normal(0, inputs**-0.5, (outputs, inputs)).astype(np.float32)

    return Network(
        weights(_PIECE, len(features.pieces)),
        weights(_SEAT, PIECES * _PIECE + len(features.seats)),
        weights(_FIRST_ROUND, 3 * _SEAT),
        weights(_SECOND_ROUND, 3 * _FIRST_ROUND),
        weights(1, _SECOND_ROUND),
    )


class Learner:
    """Descends, and keeps a running average of the weights, which is steadier than they are.

    Attributes:
        average: The network to play with and to ship.
    """

    def __init__(self, start: Network) -> None:
        self._network = Network(*map(np.copy, start))
        self.average = Network(*map(np.copy, start))
        self._descents = [_Soap(weights) for weights in start]

    def step(self, lessons: Sequence[Lesson], rate: float) -> None:
        """Move the chances in these lessons towards their targets."""
        slopes = zip(*(gradient(self._network, *lesson) for lesson in lessons), strict=True)
        for weights, average, descent, parts in zip(
            self._network, self.average, self._descents, slopes, strict=True
        ):
            weights -= rate * (descent.direction(np.sum(parts, axis=0)) + _DECAY * weights)
            average += (1 - _AVERAGE_MEMORY) * (weights - average)


class _Soap:
    """Adam along the principal axes of one matrix's slopes (SOAP, by Vyas and others, 2024)."""

    def __init__(self, weights: Floats) -> None:
        self._momentum, self._scale = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.eye(size, dtype=np.float32) * 1e-6 for size in weights.shape]
        self._axes: list[Floats] = []
        self._steps = 0

    def direction(self, slope: Floats) -> Floats:
        """Take in the next slope, and return the step for a rate of 1."""
        for spread, matrix in zip(self._spreads, (slope, slope.T), strict=True):
            # The small terms keep idle weights out of the slow range of subnormal numbers.
            spread += (1 - _SCALE_MEMORY) * (matrix @ matrix.T + 1e-14 - spread)
        if self._steps < _STEPS_FOR_AXES // 4 or self._steps % _STEPS_FOR_AXES == 0:
            self._axes = [np.linalg.eigh(spread).eigenvectors for spread in self._spreads]
        self._steps += 1
        left, right = self._axes
        self._momentum += (1 - _MOMENTUM) * (slope + 1e-14 - self._momentum)
        self._scale += (1 - _SCALE_MEMORY) * ((left.T @ slope @ right) ** 2 + 1e-12 - self._scale)
        scale = np.sqrt(self._scale / (1 - _SCALE_MEMORY**self._steps))
        step: Floats = left @ (left.T @ self._momentum @ right / scale).clip(-1, 1) @ right.T
        return step


def gradient(network: Network, features: Features, targets: Doubles) -> Network:
    """Return the slope of the summed cross-entropy for every weight."""
    (pieces, seats, first, second, last), chances = network.run(features)
    sides = features.sides
    slopes = Network(*map(np.zeros_like, network))

    def back(weights: Floats, slope: Floats, inputs: Floats, at_outputs: Floats) -> Floats:
        slope[:, : len(inputs)] = flat(at_outputs) @ flat(inputs).T
        return (weights[:, : len(inputs)].T @ flat(at_outputs)).reshape(inputs.shape)

    def out_of_company(at_company: Floats, company: Floats) -> Floats:
        # Being rivals and being partners are mutual, so the slopes go back the way the values came.
        own, rivals, *partner = np.split(at_company, 1 + last.shape[1] // sides)
        own += of_rivals(rivals, sides)
        if partner:
            own += of_partner(partner[0], sides)
        return np.multiply(own, company[: len(own)] > 0)

    at = np.tile((chances - targets).astype(last.dtype), (1, last.shape[1] // sides, 1))
    at = back(network.score, slopes.score, last, at) * (last > 0)
    at = out_of_company(back(network.second_round, slopes.second_round, second, at), second)
    at = out_of_company(back(network.first_round, slopes.first_round, first, at), first)
    from_pieces = PIECES * len(network.piece)
    at = back(network.seat, slopes.seat, seats, at)[:from_pieces] * (seats[:from_pieces] > 0)
    slopes.piece[:] = at.reshape(len(network.piece), -1) @ flat(pieces).T
    return slopes
