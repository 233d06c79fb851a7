"""The computer players. Each picks one of the legal moves, and none can see the coming dice."""

from collections.abc import Callable

from core.madn.moves import SIX
from core.madn.state import Move, State
from core.support.chance import draw


def pick_at_random(state: State) -> Move:
    """Pick uniformly among the legal moves."""
    moves = state.moves
    return moves[draw(state.table.bot_key, state.rolls, len(moves))] if len(moves) > 1 else moves[0]


def pick_capture_or_front(state: State) -> Move:
    """Capture a rival if possible, and otherwise move the front piece that spares the partner."""
    partner = state.table.partners[state.moves_for]

    def worth(move: Move) -> tuple[bool, bool, int, int]:
        return move.victim != partner, move.victim is not None, move.origin, move.target

    return max(state.moves, key=worth)


def pick_best_chance(state: State) -> Move:
    """Pick the move after which the learned model gives the best chance of being home next."""
    if len(state.moves) == 1:
        return state.moves[0]
    # Imported this late because it loads NumPy, which the other bots do without.
    from core.madn.analysis.chances import best_moves

    return best_moves([state])[0]


def _bot(pick: Callable[[State], Move]) -> Callable[[State], str]:
    def command(state: State) -> str:
        if state.phase == "move":
            return pick(state).command
        if not state.table.has_real_die:
            return "roll"
        # A computer cannot throw the die on the table, so it rolls one of its own. The negative
        # index keeps that roll apart from the draws that pick moves.
        return f"roll {draw(state.table.bot_key, -1 - state.rolls, SIX) + 1}"

    return command


BOTS = {
    "random": _bot(pick_at_random),
    "clever": _bot(pick_capture_or_front),
    "strong": _bot(pick_best_chance),
}
STANDARD_BOT = "random"
