"""A few words on why a move is forced, or what speaks for it. The position bears each one out."""

from core.madn.board import START, YARD
from core.madn.moves import SIX, legal_moves, victim, yard_duty
from core.madn.state import Move, State
from core.madn.wording import seat_name
from core.support.language import _


def why_forced(state: State) -> str:
    """Return the rule that leaves the player in turn one move, or nothing if the pieces do."""
    table, pieces, seat = state.table, state.pieces, state.moves_for
    if duty := yard_duty(table, pieces, seat, state.die):
        return _("A has to be cleared.") if duty.origin == START else _("A 6 brings a piece out.")
    unforced = legal_moves(table, pieces, seat, state.die, may_decline=True)
    return _("Capturing is a must.") if len(unforced) > 1 else ""


def why_good(state: State, move: Move) -> str:
    """Return what a move achieves, as the end of the sentence "This piece ..."."""
    track = state.table.board.track
    if move.victim == state.table.partners[state.moves_for]:
        return _("hits your own team, but that costs least")
    if move.victim is not None:
        return _("captures {name}", name=seat_name(state, move.victim))
    if move.origin >= track:
        return _("makes room in the goal")
    if move.target >= track:
        return _("gets into the goal")
    if spares_partner(state, move):
        return _("spares your team's other colour")
    return _against_rivals(state, move) or _among_own(state, move)


def spares_partner(state: State, move: Move) -> bool:
    """Whether a move leaves the partner's pieces alone, where another would capture one."""
    partner = state.table.partners[state.moves_for]
    return move.victim != partner and any(other.victim == partner for other in state.moves)


def _against_rivals(state: State, move: Move) -> str:
    if not _is_exposed(state, move.target):
        if (chaser := _chaser(state, move.origin)) is not None:
            return _("gets away from {name}", name=seat_name(state, chaser))
        if any(_is_exposed(state, other.target) for other in state.moves):
            return _("lands where no rival is close behind")
    if (prey := _nearest_rival(state, move.target, 1)) is not None:
        return _("closes in on {name}", name=seat_name(state, prey))
    return ""


def _among_own(state: State, move: Move) -> str:
    track = state.table.board.track
    on_track = [position for position in state.pieces[state.moves_for] if YARD < position < track]
    if move.origin == max(on_track, default=None):
        return _("is the nearest to the goal")
    if state.moves_for != state.turn:
        return _("catches up with the others of its colour")
    return _("catches up with your others")


def _is_exposed(state: State, position: int) -> bool:
    return _chaser(state, position) is not None


def _chaser(state: State, position: int) -> int | None:
    if position == START and state.table.house.safe_start:
        return None
    return _nearest_rival(state, position, -1)


def _nearest_rival(state: State, position: int, direction: int) -> int | None:
    """Return the rival who is at most a roll ahead of a position or behind it, on the way."""
    table, seat = state.table, state.moves_for
    track = table.board.track
    if not START <= position < track:
        return None
    for distance in range(1, SIX + 1):
        square = position + direction * distance
        rival = victim(table, state.pieces, seat, square % track)
        if rival is None or rival == table.partners[seat]:
            continue
        theirs = (square + dict(table.others[seat])[rival]) % track
        if direction > 0 and theirs == START and table.house.safe_start:
            continue
        # Whoever is behind must not turn off into the goal first.
        behind = position if direction > 0 else theirs
        if behind + distance < track:
            return rival
    return None
