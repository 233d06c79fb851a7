"""A MÄDN position as every guest sees it: the seats, whose turn it is, and the last step."""

from core.engine.rules import Json
from core.madn.events import PieceMoved
from core.madn.moves import path
from core.madn.names import kind_name
from core.madn.notes import after_lapse, roll_note
from core.madn.ranking import sides_by_place
from core.madn.state import State
from core.madn.wording import house_rules_in_force, seat_name, win_sentence
from core.support.language import _
from ui_web.games.game_page import Shown
from ui_web.games.madn.ending import ending
from ui_web.games.madn.kit import BOARD_NAMES


def fields(shown: Shown[State]) -> Json:
    """Return what every guest is told."""
    state = shown.state
    over = state.phase == "over"
    just_won = bool(state.done) and not shown.before.done
    return {
        "board": BOARD_NAMES[state.table.board],
        "rules": house_rules_in_force(state),
        "seats": [_seat(state, seat) for seat in range(len(state.players))],
        **(_result(state) if over else _turn(state)),
        "moveNumber": state.rolls,
        "step": _step(shown),
        "ending": ending(shown) if over or just_won else None,
    }


def _seat(state: State, seat: int) -> Json:
    table, player = state.table, state.players[seat]
    partner = table.partners[seat]
    taken = sides_by_place(state)[: state.places_taken] if state.done else ()
    return {
        "colour": player.colour,
        "name": seat_name(state, seat),
        "computer": None if player.is_human else kind_name(player.kind),
        "partner": None if partner == seat else table.colours[partner],
        "place": next((at for at, side in enumerate(taken, 1) if seat in side), None),
        "home": state.pieces_home(seat),
    }


def _turn(state: State) -> Json:
    name, moving = seat_name(state, state.turn), state.phase == "move"
    if moving:
        detail = _("{name} rolled a {die}.", name=name, die=state.die)
    else:
        detail = _("Waiting for {name} to roll.", name=name)
    note = "" if moving else roll_note(state)
    if state.done and not note:
        note = _("{win}; the others play on for the places.", win=win_sentence(state))
    return {
        "headline": _("{name}'s turn", name=name),
        "prompt": {"detail": detail, "note": note},
    }


def _result(state: State) -> Json:
    if not state.done:
        return {"headline": _("Match ended"), "prompt": {"detail": _("No winner"), "note": ""}}
    prompt = {"detail": _("This match is over."), "note": ""}
    return {"headline": f"{win_sentence(state)}!", "prompt": prompt}


def _step(shown: Shown[State]) -> Json | None:
    """Return the last command as the page animates it: a move's way, or a roll."""
    before, state, event = shown.before, shown.state, shown.event
    if event is None:
        return None
    if type(event) is PieceMoved:
        return {
            "kind": "move",
            "colour": event.colour,
            "way": [event.origin, *path(event.origin, event.target)],
            "captured": event.captured,
            "goal": event.origin < state.table.board.track <= event.target,
        }
    lapse = None
    if state.phase in ("opening", "roll"):
        lapse = dict(zip(("detail", "note"), after_lapse(before, state), strict=True))
    return {
        "kind": "roll",
        "colour": before.player.colour,
        "face": state.die,
        "opening": before.phase == "opening",
        "lapse": lapse,
    }
