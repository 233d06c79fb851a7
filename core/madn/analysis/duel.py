"""The short duel, two players with c and d filled, and where its positions stand in a table."""

from itertools import combinations_with_replacement

from core.madn.board import CROSS, YARD
from core.madn.evolve import TRIES_FOR_A_SIX
from core.madn.state import State

_C, _D = CROSS.last - 1, CROSS.last
LINEUPS = tuple((*two, _C, _D) for two in combinations_with_replacement(range(YARD, _C), 2))
"""Every way to place one player's pieces, including a few that the rules forbid."""
TABLE_SIZE = TRIES_FOR_A_SIX * len(LINEUPS) ** 2
CERTAIN = 0xFFFF
"""What stands for a chance of 1 in a stored table."""

_NUMBERS: dict[tuple[int, ...], int] = {lineup: number for number, lineup in enumerate(LINEUPS)}


def is_short_duel(state: State) -> bool:
    """Whether two play, and both have c and d filled."""
    pieces = state.pieces
    return len(pieces) == 2 and pieces[0] in _NUMBERS and pieces[1] in _NUMBERS


def index_of(state: State) -> int:
    """Return where a table has the chance of the player who is to roll in a short duel.

    The two sit opposite and count from their own A, so their colours do not matter.
    """
    own, other = state.pieces[state.turn], state.pieces[1 - state.turn]
    return (state.tries * len(LINEUPS) + _NUMBERS[own]) * len(LINEUPS) + _NUMBERS[other]
