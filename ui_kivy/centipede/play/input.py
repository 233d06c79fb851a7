"""Keys, the mouse and a finger, merged into the command for the next tick.

A gamepad arrives as keys. A finger arrives as the mouse, so the two are told apart by how they
behave: a mouse hovers before it presses, and a finger appears out of nowhere.
"""

from math import dist
from typing import Literal

from core.centipede.field import PIXEL, PLAYER_BOTTOM, PLAYER_LEFT, PLAYER_RIGHT, PLAYER_TOP
from ui_kivy.toolkit.drawing.rect import Point

# By their place on the keyboard, whatever its layout.
KEYS = {
    **{direction: direction for direction in ("left", "right", "up", "down")},
    **{"a": "left", "d": "right", "w": "up", "s": "down", "space": "fire", "enter": "fire"},
}

_JUMP_PIXELS = 3
_SAME_SPOT_PIXELS = 0.75
# A pointer that has rested this many frames and then moves for at most one has jumped.
_REST_FRAMES = 20


class PlayerInput:
    """What the player is doing. Points are in field pixels.

    Attributes:
        device: What steers: the last one that was used.
        pointer: Where the mouse was last seen.
    """

    def __init__(self, pointer: Point) -> None:
        self.device: Literal["keys", "mouse", "finger"] = "keys"
        self.pointer = pointer
        self._held: set[str] = set()
        # Pressed since the last tick, so that a tap shorter than a frame still counts.
        self._tapped: set[str] = set()
        self._finger: Point | None = None
        self._target = pointer
        self._frames_at_rest = _REST_FRAMES
        self._frames_hovering = 0

    def key_down(self, name: str) -> None:
        """Take a key that steers or fires."""
        self._held.add(name)
        self._tapped.add(KEYS[name])
        if KEYS[name] != "fire":
            self.device = "keys"

    def key_up(self, name: str) -> None:
        """Take a key being let go."""
        self._held.discard(name)

    def hover(self, pointer: Point) -> None:
        """Take the pointer's position, once a frame."""
        moved, self.pointer = pointer != self.pointer, pointer
        self._frames_at_rest = 0 if moved else self._frames_at_rest + 1
        if self._frames_at_rest >= _REST_FRAMES:
            self._frames_hovering = 0
        if moved and self._finger is None and not self._steering_keys():
            self.device = "mouse"
            self._frames_hovering += 1

    def is_finger(self, point: Point) -> bool:
        """Whether a press here comes from a finger rather than from the mouse."""
        if self.device != "mouse":
            # A resting mouse presses exactly where it lies, which a finger hardly ever does.
            return self.device == "finger" or dist(point, self.pointer) > _SAME_SPOT_PIXELS
        jumped = dist(point, self.pointer) > _JUMP_PIXELS
        just_appeared = self._frames_hovering == 1 and self._frames_at_rest <= 1
        return just_appeared or (jumped and not self._frames_hovering)

    def press(self, point: Point, ship: Point) -> None:
        """Take a finger coming down, or the mouse's button."""
        self._held.add("button")
        self._tapped.add("fire")
        if self.is_finger(point):
            self.device, self._finger, self._target = "finger", point, ship
            self._frames_hovering = 0

    def drag(self, point: Point) -> None:
        """Move the ship's target as far as the finger has moved."""
        if self._finger is not None:
            (x, y), (from_x, from_y) = self._target, self._finger
            # Kept within the zone, so that the ship turns round the moment the finger does.
            self._target = in_zone((x + point[0] - from_x, y + point[1] - from_y))
            self._finger = point

    def release(self, pointer: Point) -> None:
        """Take the finger lifting or the button coming up, and where the pointer then is."""
        self._held.discard("button")
        if self._finger is not None:
            self._finger, self.pointer = None, pointer

    def forget_taps(self) -> None:
        """Forget the presses since the last tick, except those that are still held."""
        self._tapped.clear()

    def command(self) -> str:
        """Return the whole input for the next tick."""
        active = {KEYS.get(name, "fire") for name in self._held} | self._tapped
        self.forget_taps()
        if self.device == "keys":
            return " ".join(["keys", *sorted(active)])
        x, y = self.pointer if self.device == "mouse" else self._target
        return f"aim {round(x)} {round(y)}{' fire' if 'fire' in active else ''}"

    def _steering_keys(self) -> bool:
        return any(KEYS.get(name, "fire") != "fire" for name in self._held)


def in_zone(point: Point) -> Point:
    """Return the nearest point that the ship can reach."""
    x = max(PLAYER_LEFT / PIXEL, min(point[0], PLAYER_RIGHT / PIXEL))
    return x, max(PLAYER_TOP / PIXEL, min(point[1], PLAYER_BOTTOM / PIXEL))
