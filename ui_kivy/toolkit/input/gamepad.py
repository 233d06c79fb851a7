"""Gamepads, as the keys that they stand for. So every menu and every game takes them."""

from collections.abc import Callable

from kivy.clock import Clock
from kivy.core.window import Window

from ui_kivy.toolkit import sdl
from ui_kivy.toolkit.input.pad_layout import Part, pad_layout
from ui_kivy.toolkit.window import keep_awake

_SECONDS_BETWEEN_LOOKS = 1.0
# A desktop does not count a gamepad as someone being there.
_AWAKE_SECONDS = 600
# A stick has to come back a little further than it went, or it would flutter at the threshold.
_PUSHED, _STILL_PUSHED = 13_000, 9_000


class Gamepads:
    """Listens to all gamepads, those plugged in later too, and reports the names of keys."""

    def __init__(self, key_down: Callable[[str], object], key_up: Callable[[str], object]) -> None:
        self._key_down = key_down
        self._key_up = key_up
        self._layouts: dict[int, dict[Part, str]] = {}
        self._held: dict[tuple[int, Part], str] = {}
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
        Clock.unschedule(self._let_sleep)
        self._let_sleep()

    def _axis(self, _window: object, pad: int, axis: int, value: int) -> None:
        for side in (-1, 1):
            part = "a", axis, side
            threshold = _STILL_PUSHED if (pad, part) in self._held else _PUSHED
            self._set(pad, part, value * side > threshold)

    def _hat(self, _window: object, pad: int, hat: int, value: tuple[int, int]) -> None:
        across, up = value
        for bit, pushed in ((1, up > 0), (2, across > 0), (4, up < 0), (8, across < 0)):
            self._set(pad, ("h", hat, bit), pushed)

    def _button_down(self, _window: object, pad: int, button: int) -> None:
        self._set(pad, ("b", button, 1), True)

    def _button_up(self, _window: object, pad: int, button: int) -> None:
        self._set(pad, ("b", button, 1), False)

    def _set(self, pad: int, part: Part, pushed: bool) -> None:
        if pad not in self._layouts:
            self._layouts[pad] = pad_layout(sdl.gamepad_mapping(pad))
        name = self._layouts[pad].get(part)
        if name is None:
            return
        was_down = name in self._held.values()
        if pushed:
            self._held[pad, part] = name
        else:
            self._held.pop((pad, part), None)
        if pushed and not was_down:
            self._stay_awake()
            self._key_down(name)
        elif was_down and name not in self._held.values():
            self._key_up(name)

    def _stay_awake(self) -> None:
        keep_awake("gamepad", True)
        Clock.unschedule(self._let_sleep)
        Clock.schedule_once(self._let_sleep, _AWAKE_SECONDS)

    def _let_sleep(self, _seconds: float = 0) -> None:
        keep_awake("gamepad", False)
