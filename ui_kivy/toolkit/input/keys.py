"""Key presses by name."""

from collections.abc import Collection
from typing import NamedTuple

_NAMES = {
    8: "backspace",
    9: "tab",
    13: "enter",
    27: "escape",
    32: "space",
    127: "delete",
    271: "enter",
    273: "up",
    274: "down",
    275: "right",
    276: "left",
    278: "home",
    279: "end",
    280: "pageup",
    281: "pagedown",
    282: "f1",
    283: "f2",
    292: "f11",
    **{256 + digit: str(digit) for digit in range(10)},
}

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Key(NamedTuple):
    """A key going down; ``repeat`` is set when it is merely still held."""

    name: str
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False

    @classmethod
    def of(cls, code: int, modifiers: Collection[str], repeat: bool) -> "Key":
        """Read Kivy's key code and modifiers. The Mac's command key counts as Ctrl."""
        # Windows reports AltGr as Ctrl with Alt, and AltGr+Q is the German keyboard's @.
        ctrl = ("ctrl" in modifiers or "meta" in modifiers) and "alt" not in modifiers
        return cls(key_name(code), "shift" in modifiers, ctrl, repeat)


def key_name(code: int) -> str:
    """Return the name of Kivy's key code, or empty for a key that nothing uses."""
    return _NAMES.get(code) or (chr(code) if 32 < code < 127 else "")


def key_code(name: str) -> int:
    """Return Kivy's code for a key that has a name."""
    return next(code for code, known in _NAMES.items() if known == name)
