"""A few words on why a move is forced, and whether one spares the partner."""

from core.madn.board import START
from core.madn.moves import legal_moves, yard_duty
from core.madn.state import Move, State
from core.support.language import _


def why_forced(state: State) -> str:
    """Return the rule that leaves the player in turn one move, or nothing if the pieces do."""
    table, pieces, seat = state.table, state.pieces, state.moves_for
    if duty := yard_duty(table, pieces, seat, state.die):
        return _("A has to be cleared.") if duty.origin == START else _("A 6 brings a piece out.")
    unforced = legal_moves(table, pieces, seat, state.die, may_decline=True)
    return _("Capturing is a must.") if len(unforced) > 1 else ""


def spares_partner(state: State, move: Move) -> bool:
    """Whether a move leaves the partner's pieces alone, where another would capture one."""
    partner = state.table.partners[state.moves_for]
    return move.victim != partner and any(other.victim == partner for other in state.moves)
