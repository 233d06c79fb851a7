"""Commands become events, or a refusal that gives the reason."""

import re
from functools import cache

from core.engine.events import Batch
from core.engine.refusals import MatchReason
from core.madn.board import START, YARD, Colour
from core.madn.events import DieRolled, PieceMoved
from core.madn.moves import SIX, Obstacle, obstacle, yard_duty
from core.madn.refusals import MadnReason
from core.madn.state import State
from core.support.chance import draw
from core.support.errors import Refused

_ROLLS_BY_HAND = {f"roll {value}": value for value in range(1, SIX + 1)}
_MOVE_COMMAND = re.compile(r"(move|back) (0|-?[1-9][0-9]{0,3})")
_OBSTACLE_REASONS = {
    Obstacle.BEYOND_GOAL: MadnReason.BEYOND_GOAL,
    Obstacle.OWN_PIECE: MadnReason.OWN_PIECE,
    Obstacle.GOAL_JUMP: MadnReason.GOAL_JUMP,
    Obstacle.BARRIER: MadnReason.BARRIER,
    Obstacle.SAFE_START: MadnReason.SAFE_START,
}


def choices(state: State) -> list[str]:
    """Return the legal commands."""
    if state.phase == "over":
        return []
    if state.phase == "move":
        return [move.command for move in state.moves]
    return list(_ROLLS_BY_HAND) if state.table.has_real_die else ["roll"]


def decide(state: State, command: str) -> Batch:
    """Return the event of a legal command in a running match, or raise Refused."""
    colours = state.table.colours
    if state.phase == "move":
        for move in state.moves:
            if move.command == command:
                captured = None if move.victim is None else colours[move.victim]
                return _moved(colours[state.moves_for], move.origin, move.target, captured)
    elif not state.table.has_real_die:
        if command == "roll":
            return _rolled(colours[state.turn], next_die(state))
    elif command in _ROLLS_BY_HAND:
        return _rolled(colours[state.turn], _ROLLS_BY_HAND[command])
    tidy = " ".join(command.split())
    if tidy != command:
        return decide(state, tidy)
    raise _refusal(state, command)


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


def _refusal(state: State, command: str) -> Refused:
    if command.partition(" ")[0] == "roll":
        if state.phase == "move":
            return Refused.because(MadnReason.MOVE_FIRST, die=state.die)
        if state.table.has_real_die:
            return Refused.because(MadnReason.REAL_DIE)
        return Refused.because(MadnReason.BUILT_IN_DIE)
    parsed = _MOVE_COMMAND.fullmatch(command)
    if parsed is None:
        legal = ", ".join(choices(state))
        return Refused.because(MatchReason.UNKNOWN_COMMAND, command=command[:40], legal=legal)
    if state.phase != "move":
        return Refused.because(MadnReason.ROLL_FIRST)
    origin = int(parsed[2])
    if origin not in state.pieces[state.moves_for]:
        return Refused.because(MadnReason.NO_PIECE, position=origin)
    return _why_not_back(state, origin) if parsed[1] == "back" else _why_not(state, origin)


def _why_not(state: State, origin: int) -> Refused:
    if origin == YARD and state.die != SIX:
        return Refused.because(MadnReason.NEEDS_SIX)
    if duty := _duty(state):
        return duty
    target = START if origin == YARD else origin + state.die
    return _blocked(state, origin, target) or Refused.because(MadnReason.MUST_CAPTURE)


def _why_not_back(state: State, origin: int) -> Refused:
    if not state.table.house.backward_capture:
        return Refused.because(MadnReason.NO_BACKWARD_CAPTURE)
    if duty := _duty(state):
        return duty
    target = origin - state.die
    if target <= START or origin >= state.table.board.track:
        return Refused.because(MadnReason.BACK_OFF_TRACK)
    return _blocked(state, origin, target) or Refused.because(MadnReason.BACK_WITHOUT_CAPTURE)


def _duty(state: State) -> Refused | None:
    duty = yard_duty(state.table, state.pieces, state.moves_for, state.die)
    if duty is None:
        return None
    if duty.origin == START:
        return Refused.because(MadnReason.CLEAR_START)
    return Refused.because(MadnReason.BRING_OUT)


def _blocked(state: State, origin: int, target: int) -> Refused | None:
    found = obstacle(state.table, state.pieces, state.moves_for, origin, target)
    return None if found is None else Refused.because(_OBSTACLE_REASONS[found])
