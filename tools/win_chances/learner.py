"""Gradient descent on the network's cross-entropy."""

import numpy as np

from core.madn.analysis.features import Floats
from core.madn.analysis.network import Network, mean_of_others

_FIRST, _SECOND = 64, 32
_MOMENTUM, _SCALE_MEMORY, _AVERAGE_MEMORY = 0.9, 0.999, 0.998


def fresh_network(features: int, chance: np.random.Generator) -> Network:
    """Return random weights for this many features."""

    def weights(*shape: int) -> Floats:
        return chance.normal(0, 0.7 / shape[0] ** 0.5, shape).astype(np.float32)

    return Network(
        weights(features, _FIRST),
        np.zeros(_FIRST, np.float32),
        weights(_FIRST, _SECOND),
        weights(_FIRST, _SECOND),
        np.zeros(_SECOND, np.float32),
        weights(_SECOND),
    )


def widened(network: Network, features: int) -> Network:
    """Return a network that takes more features, and so far ignores the new ones."""
    return network._replace(
        first=np.pad(network.first, [(0, features - len(network.first)), (0, 0)])
    )


class Learner:
    """Adam, with a running average of the weights, which is steadier than the weights themselves.

    Attributes:
        average: The network to play with and to ship.
    """

    def __init__(self, start: Network) -> None:
        self._network = Network(*map(np.copy, start))
        self.average = Network(*map(np.copy, self._network))
        self._momenta = Network(*map(np.zeros_like, self._network))
        self._scales = Network(*map(np.zeros_like, self._network))
        self._steps = 0

    def step(self, features: Floats, targets: Floats, rate: float) -> None:
        """Move the chances for these features towards the targets."""
        self._steps += 1
        rate *= (1 - _SCALE_MEMORY**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        share = max(1 - _AVERAGE_MEMORY, 10 / (self._steps + 9))
        slopes = gradient(self._network, features, targets)
        for weights, average, momentum, scale, slope in zip(
            self._network, self.average, self._momenta, self._scales, slopes, strict=True
        ):
            momentum += (1 - _MOMENTUM) * (slope - momentum)
            # The small terms keep idle weights out of the slow range of subnormal numbers.
            momentum += 1e-20
            scale += (1 - _SCALE_MEMORY) * (slope * slope + 1e-14 - scale)
            weights -= rate * momentum / np.sqrt(scale)
            average += share * (weights - average)


def gradient(network: Network, features: Floats, targets: Floats) -> Network:
    """Return the slope of the mean cross-entropy for every weight."""
    layers = network.run(features)
    at_score = ((layers.chances - targets) / len(features)).astype(np.float32)[..., None]
    at_second = at_score * network.score * (layers.second > 0)
    flat, shape = _flat(at_second), layers.first.shape
    through_rivals = mean_of_others((flat @ network.rivals.T).reshape(shape))
    at_side = ((flat @ network.own.T).reshape(shape) + through_rivals) / features.shape[1]
    at_first = _flat(at_side[:, None] * (layers.members > 0))
    return Network(
        first=_flat(features).T @ at_first,
        first_bias=at_first.sum(axis=0),
        own=_flat(layers.first).T @ flat,
        rivals=_flat(layers.rivals).T @ flat,
        second_bias=flat.sum(axis=0),
        score=at_score.ravel() @ _flat(layers.second),
    )


def _flat(values: Floats) -> Floats:
    return values.reshape(-1, values.shape[-1])
