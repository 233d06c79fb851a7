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

    def can_move(height: int, target: tuple[int, int]) -> bool:
        reached = step_towards(state.mushrooms, state.x, height, target, POINTER_SPEED)
        return reached != (state.x, height)

    def is_free(height: int) -> bool:
        return can_move(height, (x, height))

    if not held & AIM or abs(x - state.x) < _BEYOND or is_free(state.y):
        return command
    row = state.y // CELL
    for height in sorted(map(middle, (row - 1, row, row + 1)), key=lambda near: abs(near - y)):
        in_zone = PLAYER_TOP <= height <= PLAYER_BOTTOM
        if in_zone and can_move(state.y, (state.x, height)) and is_free(height):
            return f"aim {x // PIXEL} {height // PIXEL}{' fire' if held & FIRE else ''}"
    return command
