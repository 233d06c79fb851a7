"""What pieces in the goal are worth at the longest tables, beyond what the network has learned.

Where pieces are sent back again and again, little counts but those that are safe. The training
looks only twenty rolls ahead, and misses an advantage that takes thousands of rolls to tell.
"""

import numpy as np
from numpy.typing import NDArray

from core.madn.analysis.rows import Positions

# Fitted to the outcomes of whole matches, for the shipped weights. By racing seats and teams; then
# by how many of must_capture and backward_capture are on.
_FOR_THE_FIRST_PIECE = {
    (5, False): (0, 0, 0.75),
    (6, False): (0, 0.35, 0.95),
    (6, True): (0, 0.3, 0.3),
}
_BY_PIECES_IN_THE_GOAL = (0, 1, 1.2, 1.2, 1.2)


def goal_bonus(positions: Positions) -> NDArray[np.float64]:
    """Return what is added to the network's score, by seat and position."""
    rules = positions.conditions
    by_rules = _FOR_THE_FIRST_PIECE.get((len(positions.seats), bool(rules.teams[0])))
    if by_rules is None:
        return np.zeros(positions.seats.shape)
    in_the_goal = (positions.pieces >= rules.track).sum(axis=0)
    first = np.take(by_rules, rules.must_capture + rules.backward_capture)
    bonus: NDArray[np.float64] = first * np.take(_BY_PIECES_IN_THE_GOAL, in_the_goal)
    return bonus
