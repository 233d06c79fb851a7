"""How well predicted chances match what happened, beside a plain "who is furthest" model."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from core.madn.analysis.chances import chances_by_seat
from core.madn.analysis.network import Doubles, Network
from core.madn.ranking import progress as progress_of
from tools.win_chances.hindsight import play_on
from tools.win_chances.play import Playing

_NEWTON_STEPS = 12
# Neighbouring positions say nearly the same, so a sample of them loses little.
_EVERY = 3
_MATCH, _CHANCE, _WORTH, _WON, _PROGRESS = range(5)


class Tenth(NamedTuple):
    """The predictions in one tenth of the range.

    Attributes:
        predictions: How many there are.
        predicted: Their mean.
        won: How often the side won.
        real: The same with the luck of the later rolls taken out, which is far less noisy.
        error: The standard error of ``real - predicted``, with whole matches as the samples.
    """

    predictions: int
    predicted: float
    won: float
    real: float
    error: float

    @property
    def gap(self) -> float:
        """How far the prediction is off."""
        return abs(self.real - self.predicted)


class Predictions:
    """The chances, the progress and the outcome, for every side of many positions."""

    def __init__(self) -> None:
        self._by_players: dict[int, list[Doubles]] = defaultdict(list)
        self._matches = 0

    def play(self, matches: Sequence[Playing], network: Network | None = None) -> None:
        """Play matches to their first winners, and take in their positions."""
        for numbers, states, worths in play_on(matches, network, inf)[::_EVERY]:
            chances = chances_by_seat(states, [0] * len(states), network)
            for number, state, own, worth in zip(numbers, states, chances, worths, strict=True):
                figures = [
                    (
                        self._matches + number,
                        own[side[0]],
                        worth[side[0]],
                        side == matches[number].state.winners,
                        progress_of(state, side) / state.table.board.track,
                    )
                    for side in state.table.sides
                ]
                self._by_players[len(state.pieces)].append(np.array(figures))
        self._matches += len(matches)

    def tenths(self) -> list[Tenth]:
        """Return the tenths of the range that hold any prediction."""
        figures = np.concatenate([np.concatenate(own) for own in self._by_players.values()])
        tenth = np.minimum(figures[:, _CHANCE] * 10, 9).astype(int)
        return [_tenth(figures[tenth == number].T) for number in np.unique(tenth)]

    def brier_scores(self) -> tuple[float, float]:
        """Return the mean squared error for a side: the model's, and that of "who is furthest"."""
        tables = [np.moveaxis(np.array(own), 2, 0) for own in self._by_players.values()]
        model = [table[_CHANCE] - table[_WON] for table in tables]
        plain = [who_is_furthest(table[_PROGRESS], table[_WON]) - table[_WON] for table in tables]
        return _mean_square(model), _mean_square(plain)


def who_is_furthest(progress: Doubles, won: Doubles) -> Doubles:
    """Return a softmax over the sides' progress, with the steepness that fits these outcomes."""
    steepness, lead = 0.0, progress - progress.max(axis=1, keepdims=True)
    for _step in range(_NEWTON_STEPS):
        odds = np.exp(steepness * lead)
        chances: Doubles = odds / odds.sum(axis=1, keepdims=True)
        spread = lead - (chances * lead).sum(axis=1, keepdims=True)
        steepness += (won * spread).sum() / (chances * spread**2).sum()
    return chances


def _tenth(figures: Doubles) -> Tenth:
    count, off = figures.shape[1], figures[_WORTH] - figures[_CHANCE]
    by_match = np.bincount(figures[_MATCH].astype(int), off - off.mean())
    means = figures.mean(axis=1).tolist()
    error = float(np.linalg.norm(by_match)) / count
    return Tenth(count, means[_CHANCE], means[_WON], means[_WORTH], error)


def _mean_square(errors: Sequence[Doubles]) -> float:
    return float(np.mean(np.concatenate([part.ravel() for part in errors]) ** 2))
