"""Gamepads, as the keys that they stand for. So every menu and every game takes them."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.core.window import Window

from ui_kivy.toolkit import sdl
from ui_kivy.toolkit.input.keys import key_code

_SECONDS_BETWEEN_LOOKS = 1.0
# A stick has to come back a little further than it went, or it would flutter at the threshold.
_PUSHED, _STILL_PUSHED = 13_000, 9_000
_AXES = {0: ("left", "right"), 1: ("up", "down")}
# Numbers differ by make, but the second button and the ones that can be Start mean "back" on most.
_BACK_BUTTONS = {1, 6, 7, 8, 9}
_PAD_BUTTONS = {11: "up", 12: "down", 13: "left", 14: "right"}


class Gamepads:
    """Listens to all gamepads, those plugged in later too, and reports key codes."""

    def __init__(self, key_down: Callable[[int], object], key_up: Callable[[int], object]) -> None:
        self._key_down = key_down
        self._key_up = key_up
        self._held: dict[tuple[object, ...], str] = {}
        self._events = {
            "on_joy_axis": self._axis,
            "on_joy_hat": self._hat,
            "on_joy_button_down": self._button_down,
            "on_joy_button_up": self._button_up,
        }
        Window.bind(**self._events)
        self._watch = Clock.schedule_interval(
            lambda _seconds: sdl.open_new_gamepads(), _SECONDS_BETWEEN_LOOKS
        )

    def close(self) -> None:
        """Stop listening, and stop looking for new gamepads."""
        Window.unbind(**self._events)
        self._watch.cancel()

    def _axis(self, _window: object, pad: int, axis: int, value: int) -> None:
        if axis in _AXES:
            source = pad, "axis", axis
            pushed = abs(value) > (_STILL_PUSHED if source in self._held else _PUSHED)
            self._set(source, _AXES[axis][value > 0] if pushed else None)

    def _hat(self, _window: object, pad: int, hat: int, value: tuple[int, int]) -> None:
        across, up = value
        self._set((pad, "hat", hat, 0), {-1: "left", 1: "right"}.get(across))
        self._set((pad, "hat", hat, 1), {-1: "down", 1: "up"}.get(up))

    def _button_down(self, _window: object, pad: int, button: int) -> None:
        name = _PAD_BUTTONS.get(button, "escape" if button in _BACK_BUTTONS else "enter")
        self._set((pad, "button", button), name)

    def _button_up(self, _window: object, pad: int, button: int) -> None:
        self._set((pad, "button", button), None)

    def _set(self, source: tuple[object, ...], name: str | None) -> None:
        before = set(self._held.values())
        if name is None:
            self._held.pop(source, None)
        else:
            self._held[source] = name
        after = set(self._held.values())
        for released in before - after:
            self._key_up(key_code(released))
        for pressed in after - before:
            self._key_down(key_code(pressed))
