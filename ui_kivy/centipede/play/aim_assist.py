"""Steers a pointer's ship round a mushroom, because stuck behind one it feels like a dead mouse.

This is help with the input, not a rule: the changed aim is what is stored and played.
"""

from core.centipede.field import CELL, PIXEL, PLAYER_BOTTOM, PLAYER_TOP, middle
from core.centipede.inputs import AIM, FIRE, aimed_at, parse
from core.centipede.player import POINTER_SPEED, step_towards
from core.centipede.state import State

# Nearer than this, the player is aiming at the mushroom rather than past it.
_BEYOND = 3 * CELL // 2


def round_mushrooms(command: str, state: State) -> str:
    """Return the command, aimed a row higher or lower if a mushroom is in the ship's way."""
    held = parse(command)
    x, y = aimed_at(held)

    def is_free(height: int) -> bool:
        return (
            step_towards(state.mushrooms, state.x, height, (x, height), POINTER_SPEED)[0] != state.x
        )

    if not held & AIM or abs(x - state.x) < _BEYOND or is_free(state.y):
        return command
    row = state.y // CELL
    for height in sorted(map(middle, (row - 1, row, row + 1)), key=lambda near: abs(near - y)):
        reached = step_towards(state.mushrooms, state.x, state.y, (state.x, height), POINTER_SPEED)[
            1
        ]
        if reached != state.y and PLAYER_TOP <= height <= PLAYER_BOTTOM and is_free(height):
            return f"aim {x // PIXEL} {height // PIXEL}{' fire' if held & FIRE else ''}"
    return command
