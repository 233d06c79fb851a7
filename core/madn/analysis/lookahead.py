"""The states that could come next, by the rules themselves."""

from functools import cache

from core.madn.board import Colour
from core.madn.decide import decide
from core.madn.events import DieRolled, PieceMoved
from core.madn.evolve import evolve
from core.madn.moves import SIX
from core.madn.state import Move, State


def after_command(state: State, command: str) -> State:
    """Return the state that a legal command leads to."""
    for event in decide(state, command):
        state = evolve(state, event)
    return state


def after_each_move(state: State) -> list[State]:
    """Return the state after each legal move, in the order of ``state.moves``."""
    if not state.moves:
        return []
    colours, seat = state.table.colours, state.moves_for
    return [evolve(state, _moved(colours, seat, move)) for move in state.moves]


def after_each_face(state: State) -> list[State]:
    """Return the state after a roll of 1 to 6, whatever the die is really going to show."""
    return [evolve(state, roll) for roll in _rolls(state.table.colours[state.turn])]


# Events are frozen and there are few different ones, so each is validated only once.
@cache
def _rolls(colour: Colour) -> list[DieRolled]:
    return [DieRolled(colour=colour, value=face) for face in range(1, SIX + 1)]


@cache
def _moved(colours: tuple[Colour, ...], seat: int, move: Move) -> PieceMoved:
    captured = None if move.victim is None else colours[move.victim]
    return PieceMoved(
        colour=colours[seat], origin=move.origin, target=move.target, captured=captured
    )
