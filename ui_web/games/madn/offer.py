"""What the person in turn is asked, and the moves that they can choose from."""

from core.engine.rules import Json
from core.madn.board import YARD
from core.madn.decide import choices
from core.madn.moves import path
from core.madn.notes import move_note, roll_note, short_name
from core.madn.state import Move, State
from core.madn.wording import victim_name
from core.support.language import _, ngettext
from ui_web.games.game_page import Shown


def offer(shown: Shown[State]) -> Json:
    """Return the prompt, with the rolls or the moves."""
    state = shown.state
    headline = _("Your turn, {name}", name=short_name(state, state.turn))
    return {"headline": headline, **(_moves(state) if state.phase == "move" else _rolls(state))}


def _rolls(state: State) -> Json:
    manual = state.table.setup.dice == "manual"
    detail = _("Roll your die. What does it show?") if manual else _("Tap the die.")
    return {"prompt": {"detail": detail, "note": roll_note(state)}, "rolls": choices(state)}


def _moves(state: State) -> Json:
    forced = len(state.moves) == 1
    note = (move_note(state) or _("Only one move is possible.")) if forced else _("Choose a piece.")
    stuck = set(state.pieces[state.moves_for]) - {move.origin for move in state.moves}
    return {
        "prompt": {"detail": _("You rolled a {die}.", die=state.die), "note": note},
        "moves": [
            {
                "command": move.command,
                "label": _label(state, move),
                "way": [move.origin, *path(move.origin, move.target)],
            }
            for move in state.moves
        ],
        # Sent on a tap all the same, so that the rules refuse it with their reason.
        "stuck": {str(position): f"move {position}" for position in sorted(stuck)},
    }


def _label(state: State, move: Move) -> str:
    if move.victim is not None:
        return _("Capture {name}", name=victim_name(state, move.victim))
    if move.origin == YARD:
        return _("Out of the yard")
    if move.origin < state.table.board.track <= move.target:
        return _("Into the goal")
    return ngettext("{count} square on", "{count} squares on", state.die)
