"""Which key each button and axis of a gamepad stands for, read from SDL's mapping for its make."""

import re

Part = tuple[str, int, int]
"""A button ("b"), an axis ("a") or a hat ("h"), its number, and the side or bit that is meant."""

# For a make that SDL does not know: how most simple pads are numbered.
_COMMON = "a:b0,b:b1,x:b2,y:b3,back:b8,start:b9,leftx:a0,lefty:a1"
_HAT = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
_KEYS = {
    **dict.fromkeys(("a", "x", "y", "leftshoulder", "rightshoulder", "righttrigger"), "enter"),
    **dict.fromkeys(("b", "back", "start"), "escape"),
    **{f"dp{way}": way for way in ("left", "right", "up", "down")},
    **{"-leftx": "left", "+leftx": "right", "-lefty": "up", "+lefty": "down"},
}
_ENTRY = re.compile(r"([+-]?\w+):([+-]?)([abh])(\d+)(?:\.(\d+))?(~?)")


def pad_layout(mapping: str | None) -> dict[Part, str]:
    """Return the key for each part that a mapping such as ``a:b0,leftx:a0`` gives a use."""
    layout = {}
    for entry in f"{_HAT},{mapping or _COMMON}".split(","):
        if found := _ENTRY.fullmatch(entry):
            target, half, kind, number, bit, inverted = found.groups()
            side = int(bit) if bit else -1 if (half == "-") != bool(inverted) else 1
            for name, way in ((target, side), (f"+{target}", side), (f"-{target}", -side)):
                if name in _KEYS:
                    layout[kind, int(number), way] = _KEYS[name]
    return layout
