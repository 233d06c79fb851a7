"""What is worth telling the table about a turn, in the window and on a guest's page alike."""

from core.madn.board import START
from core.madn.evolve import TRIES_FOR_A_SIX, has_three_tries, initial
from core.madn.moves import SIX, legal_moves, yard_duty
from core.madn.names import display_name
from core.madn.state import State
from core.madn.wording import seat_name
from core.support.language import _

_LONGEST_NAME = 12


def short_name(state: State, seat: int) -> str:
    """Return a seat's name, cut so that it cannot push the rest of a sentence out of sight."""
    name = seat_name(state, seat)
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1].rstrip()}…"


def roll_note(state: State) -> str:
    """Return what is special about the roll that is due, if anything."""
    if state.phase == "opening":
        if state.rolls >= len(state.players):
            return _("A tie: those in front roll again.")
        return _("The highest roll starts.")
    if has_three_tries(state):
        return _("Try {number} of {tries} for a 6.", number=state.tries + 1, tries=TRIES_FOR_A_SIX)
    if (state.die, state.roller) == (SIX, state.turn):
        # If nothing has moved yet, that 6 is the one that won the opening.
        return "" if state.pieces == initial(state.table.setup).pieces else _("A 6: roll again!")
    if state.moves_for != state.turn:
        return _("Rolls for {colour}.", colour=display_name(state.table.colours[state.moves_for]))
    return ""


def move_note(state: State) -> str:
    """Return why a person's move is forced, or whom they can capture, if either."""
    if len(state.moves) == 1:
        return _why_forced(state) if state.player.is_human else ""
    partner = state.table.partners[state.moves_for]
    victims = [m.victim for m in state.moves if m.victim is not None and m.victim != partner]
    if victims and state.player.is_human:
        return _("You can capture {name}.", name=short_name(state, victims[-1]))
    return ""


def after_lapse(before: State, after: State) -> tuple[str, str]:
    """Return what a roll without a move came to, and what follows from it."""
    if before.phase == "opening":
        starter = _("{name} starts!", name=short_name(after, after.turn))
        return _("Rolled a {die}.", die=after.die), starter if after.phase == "roll" else ""
    if after.tries:
        return _("No 6."), _("Another try.")
    return _("No move is possible."), _("A 6: roll again!") if after.die == SIX else ""


def _why_forced(state: State) -> str:
    """Return the rule that leaves the player in turn one move, or nothing if the pieces do."""
    table, pieces, seat = state.table, state.pieces, state.moves_for
    if duty := yard_duty(table, pieces, seat, state.die):
        return _("A has to be cleared.") if duty.origin == START else _("A 6 brings a piece out.")
    unforced = legal_moves(table, pieces, seat, state.die, may_decline=True)
    return _("Capturing is compulsory.") if len(unforced) > 1 else ""
