"""Which move counts as the best, for the strong bot, the hints and the review alike."""

from collections.abc import Sequence

from core.madn.state import State

# A smaller gain is within the model's error, and no reason to send a partner back to the yard.
WORTH_A_PARTNER = 0.02


def best_option(state: State, chances: Sequence[float]) -> int:
    """Return the index of the best legal move, given the mover's chance after each."""
    partner = state.table.partners[state.moves_for]
    worth = [
        chance - WORTH_A_PARTNER * (move.victim == partner)
        for move, chance in zip(state.moves, chances, strict=True)
    ]
    return worth.index(max(worth))
