"""Key presses by name."""

from collections.abc import Collection
from string import ascii_lowercase
from typing import NamedTuple

from ui_kivy.toolkit import sdl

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
    277: "insert",
    278: "home",
    279: "end",
    280: "pageup",
    281: "pagedown",
    282: "f1",
    283: "f2",
    284: "f3",
    285: "f4",
    292: "f11",
    **{256 + digit: str(digit) for digit in range(10)},
}
# By scancode, which is a key's place: what an American keyboard has there.
_PLACES = dict(enumerate(f"{ascii_lowercase}1234567890", 4))

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Key(NamedTuple):
    """A key going down.

    Attributes:
        name: What is written on it. Shortcuts go by this.
        repeat: Set when it is merely still held.
        place: What an American keyboard has there. Steering goes by this.
    """

    name: str
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False
    alt: bool = False
    place: str = ""

    @classmethod
    def of(cls, code: int, scancode: int, modifiers: Collection[str]) -> "Key":
        """Read Kivy's key code, scancode and modifiers. The Mac's command key counts as Ctrl."""
        alt = "alt" in modifiers
        # Windows reports AltGr as Ctrl with Alt, and AltGr+Q is the German keyboard's @.
        ctrl = ("ctrl" in modifiers or "meta" in modifiers) and not alt
        name = key_name(code)
        place = _PLACES.get(scancode, name)
        # A layout without Latin letters, or with digits only under Shift, borrows them by place.
        if scancode in _PLACES and not (name.isalnum() or (name and sdl.layout_has(place))):
            name = place
        return cls(name, "shift" in modifiers, ctrl, alt=alt, place=place)


def key_name(code: int) -> str:
    """Return the name of Kivy's key code, or empty for a key that nothing uses."""
    return _NAMES.get(code) or (chr(code) if 32 < code < 127 else "")
