"""How well predicted chances match what happened, beside a plain "who is furthest" model."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.chances import chances_of
from core.madn.analysis.network import Network
from core.madn.ranking import progress as progress_of
from tools.win_chances.play import Playing

Doubles = NDArray[np.float64]

_NEWTON_STEPS = 12


class Tenth(NamedTuple):
    """The predictions in one tenth of the range: their number, their mean, and the real rate."""

    count: int
    predicted: float
    real: float


class Predictions:
    """The model's chances, the progress and the outcome, for every side of many positions."""

    def __init__(self) -> None:
        self._by_players: dict[int, list[Doubles]] = defaultdict(list)

    def add(self, matches: Sequence[Playing], network: Network) -> None:
        """Take in the sampled positions of matches that have a winner."""
        for match in matches:
            if match.seen:
                sides = match.state.table.sides
                chances = np.array(chances_of(match.seen, network=network))[:, : len(sides)]
                progress = np.array(
                    [[progress_of(at, side) for side in sides] for at in match.seen]
                )
                won = np.zeros_like(chances)
                won[:, sides.index(match.state.winners)] = 1
                columns = [chances, progress / match.state.table.board.track, won]
                self._by_players[len(match.styles)].append(np.stack(columns, axis=2))

    def tenths(self) -> list[Tenth]:
        """Return the tenths of the range that hold any prediction."""
        chances, _progress, won = np.concatenate([t.reshape(-1, 3) for t in self._tables()]).T
        tenth = np.minimum(chances * 10, 9).astype(int)
        picks = (tenth == number for number in np.unique(tenth))
        return [Tenth(pick.sum(), chances[pick].mean(), won[pick].mean()) for pick in picks]

    def brier_scores(self) -> tuple[float, float]:
        """Return the mean squared error for a side: the model's, and that of "who is furthest"."""
        tables = self._tables()
        model = [table[..., 0] - table[..., 2] for table in tables]
        plain = [who_is_furthest(table[..., 1], table[..., 2]) - table[..., 2] for table in tables]
        return _mean_square(model), _mean_square(plain)

    def _tables(self) -> list[Doubles]:
        return [np.concatenate(matches) for matches in self._by_players.values()]


def who_is_furthest(progress: Doubles, won: Doubles) -> Doubles:
    """Return a softmax over the sides' progress, with the steepness that fits these outcomes."""
    steepness, lead = 0.0, progress - progress.max(axis=1, keepdims=True)
    for _step in range(_NEWTON_STEPS):
        odds = np.exp(steepness * lead)
        chances: Doubles = odds / odds.sum(axis=1, keepdims=True)
        spread = lead - (chances * lead).sum(axis=1, keepdims=True)
        steepness += (won * spread).sum() / (chances * spread**2).sum()
    return chances


def _mean_square(errors: Sequence[Doubles]) -> float:
    return float(np.mean(np.concatenate([part.ravel() for part in errors]) ** 2))
