"""The states that could come next, by the rules themselves."""

from core.madn.decide import decide
from core.madn.events import DieRolled
from core.madn.evolve import evolve
from core.madn.moves import SIX
from core.madn.state import State


def after_command(state: State, command: str) -> State:
    """Return the state that a legal command leads to."""
    for event in decide(state, command):
        state = evolve(state, event)
    return state


def after_each_move(state: State) -> list[State]:
    """Return the state after each legal move, in the order of ``state.moves``."""
    return [after_command(state, move.command) for move in state.moves]


def after_each_face(state: State) -> list[State]:
    """Return the state after a roll of 1 to 6, whatever the die is really going to show."""
    colour = state.player.colour
    return [evolve(state, DieRolled(colour=colour, value=face)) for face in range(1, SIX + 1)]
