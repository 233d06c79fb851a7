"""The real choices of a match, each held against the best move."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from core.madn.analysis.choice import best_option
from core.madn.state import Move, State

# The model computes in single precision, so moves that are closer than this are equally good.
_ROUNDING = 1e-5


class Decision(NamedTuple):
    """A choice between moves that are not all equally good.

    Attributes:
        at: The position at which it was made.
        seat: Who made it.
        played: The move played.
        best: The best move.
        loss: The chance after the best move, less that after the one played.
        blind_loss: The mean loss over all legal moves: what picking blindly would lose.
        by_human: Whether a person held the seat.
    """

    at: int
    seat: int
    played: Move
    best: Move
    loss: float
    blind_loss: float
    by_human: bool


def decision(at: int, state: State, after: State, options: Sequence[float]) -> Decision | None:
    """Judge the move between two states by the mover's chance after each legal move."""
    best = best_option(state, options)
    gaps = (options[best] - option for option in options)
    losses = [gap if gap >= _ROUNDING else 0.0 for gap in gaps]
    if not any(losses):
        return None
    seat, moves, played = state.turn, state.moves, _played(state, after)
    # The seat may have changed hands between the roll and the move.
    by_human = after.players[seat].is_human
    return Decision(at, seat, moves[played], moves[best], losses[played], fmean(losses), by_human)


def _played(state: State, after: State) -> int:
    old, new = state.pieces[state.moves_for], after.pieces[state.moves_for]
    return next(
        index
        for index, (origin, target, _victim) in enumerate(state.moves)
        if new.count(origin) < old.count(origin) and new.count(target) > old.count(target)
    )
