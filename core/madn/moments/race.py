"""The race in squares: how far a side has to go, who leads, what is close and what a comeback."""

from collections.abc import Sequence

from core.madn.board import PIECES
from core.madn.ranking import progress
from core.madn.state import Side, State

CLOSE = 6
"""A win is close if a rival had at most this many squares to go: what one roll can give."""

# What share of its whole way a side must have been behind, by the number of sides. The more there
# are, the more usual it is for one of them to be far ahead for a while.
_FAR_BEHIND = {2: 0.25, 3: 0.35, 4: 0.45, 5: 0.5, 6: 0.5}


def squares_to_go(state: State, side: Side) -> int:
    """Return how many steps a side's pieces lack to fill the goal. From B to A is one."""
    all_home = sum(state.table.board.last - piece for piece in range(PIECES))
    return len(side) * all_home - progress(state, side)


def lead_of(state: State, side: Side) -> int:
    """Return by how many squares a side is ahead of the best rival; negative if it is behind."""
    rivals = (progress(state, other) for other in state.table.sides if other != side)
    return progress(state, side) - max(rivals)


def close_rival(won: State) -> Side | None:
    """Return the side that only just lost, in the state in which the first winner came home."""
    rivals = (side for side in won.table.sides if side != won.winners)
    second = min(rivals, key=lambda side: squares_to_go(won, side))
    return second if squares_to_go(won, second) <= CLOSE else None


def is_comeback(start: State, side: Side, leads: Sequence[int]) -> bool:
    """Whether a winning side with these leads had fallen far behind, beyond any head start."""
    lost = min(lead_of(start, side), 0) - min(leads)
    far = _FAR_BEHIND[len(start.table.sides)] * squares_to_go(start, side)
    # However little is left of a given position, it takes half a lap.
    return lost >= max(far, start.table.board.track / 2)
