"""The player's input as one integer, which is exactly what is stored and what the rules read."""

import re
from functools import lru_cache
from itertools import combinations

from core.centipede.field import PIXEL, PLAYER_BOTTOM, PLAYER_LEFT, PLAYER_RIGHT, PLAYER_TOP
from core.support.errors import Refused
from core.support.language import _

LEFT, RIGHT, UP, DOWN, FIRE, AIM = 1, 2, 4, 8, 16, 32
KEYS = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN, "fire": FIRE}
KEY_COMMANDS = [
    " ".join(["keys", *held])
    for count in range(len(KEYS) + 1)
    for held in combinations(KEYS, count)
]

_X_SHIFT, _Y_SHIFT = 6, 14
_AIM_COMMAND = re.compile(r"aim (-?[0-9]{1,9}) (-?[0-9]{1,9})( fire)?")


# The window asks twice a frame, and mostly about the same command as in the frame before.
@lru_cache(maxsize=2)
def parse(command: str) -> int:
    """Return a command's input, or raise Refused. Commands that act alike give the same one."""
    words = command.split()
    if words[:1] == ["keys"] and all(word in KEYS for word in words[1:]):
        held = sum(KEYS[word] for word in set(words[1:]))
        for opposites in (LEFT | RIGHT, UP | DOWN):
            if held & opposites == opposites:
                held ^= opposites
        return held
    if aim := _AIM_COMMAND.fullmatch(" ".join(words)):
        x = max(PLAYER_LEFT // PIXEL, min(int(aim[1]), PLAYER_RIGHT // PIXEL))
        y = max(PLAYER_TOP // PIXEL, min(int(aim[2]), PLAYER_BOTTOM // PIXEL))
        return AIM | (FIRE if aim[3] else 0) | x << _X_SHIFT | y << _Y_SHIFT
    raise Refused(
        _(
            "{command!r} is not a command. Try 'keys [left] [right] [up] [down] [fire]', "
            "or 'aim X Y [fire]' with whole pixels.",
            command=command[:40],
        )
    )


def aimed_at(code: int) -> tuple[int, int]:
    """Return the position that an ``AIM`` input heads for."""
    return (code >> _X_SHIFT & 0xFF) * PIXEL, (code >> _Y_SHIFT & 0xFF) * PIXEL
