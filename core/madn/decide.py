"""Commands become events, or a refusal that gives the reason."""

import re
from functools import cache

from core.engine.events import Batch
from core.madn.board import START, YARD, Colour
from core.madn.events import DieRolled, PieceMoved
from core.madn.moves import SIX, Obstacle, obstacle, yard_duty
from core.madn.state import State
from core.support.chance import draw
from core.support.errors import Refused
from core.support.language import _

_ROLLS_BY_HAND = {f"roll {value}": value for value in range(1, SIX + 1)}
_MOVE_COMMAND = re.compile(r"(move|back) (0|-?[1-9][0-9]{0,3})")


def choices(state: State) -> list[str]:
    """Return the legal commands."""
    if state.phase == "over":
        return []
    if state.phase == "move":
        return [move.command for move in state.moves]
    return list(_ROLLS_BY_HAND) if state.table.setup.dice == "manual" else ["roll"]


def decide(state: State, command: str) -> Batch:
    """Return the event of a legal command in a running match, or raise Refused."""
    colours = state.table.colours
    if state.phase == "move":
        for move in state.moves:
            if move.command == command:
                captured = None if move.victim is None else colours[move.victim]
                return _moved(colours[state.turn], move.origin, move.target, captured)
    elif state.table.setup.dice == "auto":
        if command == "roll":
            return _rolled(colours[state.turn], next_die(state))
    elif command in _ROLLS_BY_HAND:
        return _rolled(colours[state.turn], _ROLLS_BY_HAND[command])
    tidy = " ".join(command.split())
    if tidy != command:
        return decide(state, tidy)
    raise Refused(_reason(state, command))


def next_die(state: State) -> int:
    """Return the next roll, which depends on nothing but the seed and the count of rolls."""
    return draw(state.table.dice_key, state.rolls, SIX) + 1


# Events are frozen and there are few different ones, so each is validated only once.
@cache
def _rolled(colour: Colour, value: int) -> Batch:
    return (DieRolled(colour=colour, value=value),)


@cache
def _moved(colour: Colour, origin: int, target: int, captured: Colour | None) -> Batch:
    return (PieceMoved(colour=colour, origin=origin, target=target, captured=captured),)


def _reason(state: State, command: str) -> str:
    if command.partition(" ")[0] == "roll":
        if state.phase == "move":
            return _("The die shows {die}: move a piece first.", die=state.die)
        if state.table.setup.dice == "manual":
            return _("This table uses a real die: say what it shows, from 'roll 1' to 'roll 6'.")
        return _("This table uses the built-in die: say just 'roll'.")
    parsed = _MOVE_COMMAND.fullmatch(command)
    if parsed is None:
        legal = ", ".join(choices(state))
        return _("{command!r} is not a command. Try: {legal}", command=command[:40], legal=legal)
    if state.phase != "move":
        return _("Roll the die first.")
    origin = int(parsed[2])
    if origin not in state.pieces[state.turn]:
        return _("The player in turn has no piece on position {position}.", position=origin)
    return _why_not_back(state, origin) if parsed[1] == "back" else _why_not(state, origin)


def _why_not(state: State, origin: int) -> str:
    if origin == YARD and state.die != SIX:
        return _("It takes a 6 to bring a piece out.")
    if duty := _duty(state):
        return duty
    target = START if origin == YARD else origin + state.die
    return _blocked(state, origin, target) or _("You can capture, so you have to.")


def _why_not_back(state: State, origin: int) -> str:
    if not state.table.house.backward_capture:
        return _("Capturing backwards is not among this match's house rules.")
    if duty := _duty(state):
        return duty
    target = origin - state.die
    if target <= START or origin >= state.table.board.track:
        return _("A piece goes backwards only on the track, and never onto or past its A.")
    return _blocked(state, origin, target) or _("A piece goes backwards only to capture.")


def _duty(state: State) -> str | None:
    duty = yard_duty(state.table, state.pieces, state.turn, state.die)
    if duty is None:
        return None
    if duty.origin == START:
        return _("The piece on A has to leave first.")
    return _("A 6 has to bring a new piece out.")


def _blocked(state: State, origin: int, target: int) -> str | None:
    match obstacle(state.table, state.pieces, state.turn, origin, target):
        case Obstacle.BEYOND_GOAL:
            return _("That would take the piece beyond the end of the goal.")
        case Obstacle.OWN_PIECE:
            return _("One of your own pieces stands there.")
        case Obstacle.GOAL_JUMP:
            return _("No piece may jump over another in the goal.")
        case Obstacle.BARRIER:
            return _("A barrier blocks the way.")
        case None:
            return None
