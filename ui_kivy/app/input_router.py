"""Hands keys, text, gamepads and taps to the layer in front, and drops what is not meant for it."""

from collections.abc import Collection, Hashable
from typing import NamedTuple

from kivy.core.window import Window
from kivy.input import MotionEvent

from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.input.gamepad import Gamepads
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key
from ui_kivy.toolkit.input.second_taps import SecondTaps
from ui_kivy.toolkit.window import toggle_fullscreen


class _Stroke(NamedTuple):
    """The keyboard's last key, whose text is still to come."""

    source: int
    key: Key
    character: str


class InputRouter:
    """Listens to the window's input until it is closed, and keeps the keys that work everywhere."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._stack = app.stack
        self._on_keyboard: set[int] = set()
        self._stroke: _Stroke | None = None
        self._second_taps = SecondTaps()
        self._gamepads = Gamepads(lambda name: self._press(name, Key(name, place=name)), self._lift)
        self._events = {
            "focus": self._focus_changed,
            "on_key_down": self._key_down,
            "on_key_up": self._key_up,
            "on_textinput": self._typed,
            "on_textedit": self._composing,
            "on_touch_down": self._touched,
        }
        Window.bind(**self._events)

    def close(self) -> None:
        """Stop listening."""
        Window.unbind(**self._events)
        self._gamepads.close()

    def _focus_changed(self, _window: object, focused: bool) -> None:
        # Keys that are let go in another window are never reported.
        self._stroke = None
        while self._on_keyboard:
            self._lift(self._on_keyboard.pop())
        if not focused and self._stack.front is not None:
            self._stack.front.lost_focus()

    def _touched(self, _window: object, touch: MotionEvent) -> bool:
        self._stack.use_keyboard(False)
        if touch.is_mouse_scrolling:
            return False
        point = self._stack.viewport.to_local(*touch.pos)
        return self._second_taps.is_stray(point, self._stack.front)

    def _key_down(
        self, _window: object, code: int, scancode: int, _text: object, modifiers: Collection[str]
    ) -> bool:
        if self._stack.front is not None:
            source, key = scancode or code, Key.of(code, scancode, modifiers)
            self._on_keyboard.add(source)
            self._stroke = _Stroke(source, key, chr(code) if code < 0x110000 else "")
            self._press(source, key)
        return True

    def _key_up(self, _window: object, code: int, scancode: int) -> None:
        source = scancode or code
        self._on_keyboard.discard(source)
        if self._stroke is not None and self._stroke.source == source:
            self._stroke = None
        self._lift(source)

    def _press(self, source: Hashable, pressed: Key) -> None:
        front = self._stack.front
        key = self._stack.held_keys.press(source, pressed, front)
        # With Alt, a key is meant for the desktop.
        if front is None or key is None or key.alt:
            return
        shortcuts = {"escape": front.go_back, "f1": front.show_help, "f11": toggle_fullscreen}
        if key.ctrl and key.name == "q":
            self._app.navigator.quit()
        elif key.name in shortcuts:
            if not key.repeat:
                shortcuts[key.name]()
        else:
            front.key(key)
        if key.name in ("tab", "enter", "space", "escape", *DIRECTIONS):
            self._stack.use_keyboard(True)

    def _lift(self, source: Hashable) -> None:
        key = self._stack.held_keys.release(source)
        if key is not None and self._stack.front is not None:
            self._stack.front.key_up(key)

    def _typed(self, _window: object, characters: str) -> None:
        if self._stack.front is not None and self._is_meant_as_text(characters):
            self._stack.front.typed(characters)

    def _is_meant_as_text(self, characters: str) -> bool:
        if self._stroke is None:
            return True
        source, key, own_character = self._stroke
        # AltGr is reported as Alt too, but it makes a key give another character than its own.
        if (key.alt or key.ctrl) and characters.lower() == own_character:
            return False
        # A key's text arrives after the key, so the Space that opens a field would type into it.
        return self._stack.held_keys.began_on(source, self._stack.front)

    def _composing(self, _window: object, characters: str) -> None:
        if self._stack.front is not None:
            self._stack.front.composing(characters)
