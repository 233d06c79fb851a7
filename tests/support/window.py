"""Drives the real window, off screen, through the events that SDL would send. Time is simulated."""

import os
import time
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support.platforms import NO_OPENGL
from ui_kivy.app.launch import NoDisplayError, open_window

# An off-screen window cannot be resized, so it is large enough for every layout.
LARGEST = (1280, 1280)

# Programs that other tests start must not inherit these variables, nor Kivy's.
with patch.dict(os.environ, SDL_VIDEODRIVER="offscreen", SDL_AUDIODRIVER="dummy"):
    try:
        open_window(LARGEST)
    except NoDisplayError:
        pytest.skip(NO_OPENGL, allow_module_level=True)

from kivy.base import EventLoop, ExceptionManager, _runTouchApp_prepare  # noqa: E402
from kivy.clock import Clock  # noqa: E402
from kivy.core.window import Window  # noqa: E402
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels  # noqa: E402

from core.support.errors import Error  # noqa: E402
from eventstore.userdata.folder import LOG_FILE  # noqa: E402
from tests.support.hosting import ADDRESSES, ServiceDouble  # noqa: E402
from ui_kivy.app.application import SpielkisteApp  # noqa: E402
from ui_kivy.toolkit.input.keys import key_name  # noqa: E402
from ui_kivy.toolkit.input.second_taps import SecondTaps  # noqa: E402

KEY_CODES = {key_name(code): code for code in reversed(range(300))}
FRAME = 0.05
# Simulated minutes pass in an instant, which a job on a busy machine cannot keep up with.
PATIENCE_WITH_JOBS = 30


class _Time:
    """Stands in for the wall clock of Kivy's clock."""

    now = Clock.get_time()

    def __call__(self):
        return self.now


TIME = Clock.time = _Time()
Clock._max_fps = 0
_runTouchApp_prepare()


class Driver:
    """One run of the application. Errors other than ours fail the test, unless ``caught``."""

    def __init__(self, folder: Path, intent=None, size=(1280, 800), caught=False, service=None):
        self.service = service or ServiceDouble()
        self.application = SpielkisteApp(folder, intent, self.service)
        self.app = self.application.context
        # A real service is only ever offered loopback.
        self.app.hosting.find_addresses = lambda: ADDRESSES[-1:] if service else ADDRESSES
        self.heard = []
        self.app.effects.play = self.heard.append
        self._caught = caught
        self.set_focus(True)
        Window.mouse_pos = 0, 0
        self.application._run_prepare()
        self.resize(*size)
        Window.dispatch("on_flip")
        self.wait()

    def close(self):
        """Shut the application down, and leave the window for the next one."""
        self.application.on_stop()
        Window.remove_widget(self.app.stack.viewport)

    @property
    def front(self):
        """The layer that gets the input."""
        return self.app.stack.front

    @property
    def toast(self):
        """The text of the toast on screen, or None."""
        return self.app.toasts.current and self.app.toasts.current.content

    def control(self, name):
        """Return the front layer's control of this name."""
        named = {control.name: control for control in self.front.controls}
        assert name in named, f"{type(self.front).__name__} has only {list(named)}"
        return named[name]

    def pixel_of(self, name):
        """Return where a real window of this size has a control, from its top left corner."""
        viewport = self.app.stack.viewport
        x, y = viewport.to_parent(*self.control(name).rect.centre)
        return x, viewport.height - y

    def resize(self, width, height):
        """Lay the window out for another size."""
        self.app.stack.viewport.fit(width, height)
        self.app.stack.rebuild()

    def wait(self, seconds=FRAME, frame=FRAME):
        """Let time pass, frame by frame."""
        for _ in range(round(seconds / frame)):
            TIME.now += frame
            self._as_in_the_loop(Clock.tick)
            self._as_in_the_loop(EventLoop.dispatch_input)

    def wait_until(self, condition, seconds=120, frame=FRAME):
        """Let time pass until the condition holds. Frames in which a job runs do not count."""
        frames, deadline = round(seconds / frame), time.monotonic() + PATIENCE_WITH_JOBS
        while frames > 0:
            if condition():
                return
            if not self.app.jobs.busy or time.monotonic() > deadline:
                frames -= 1
            self.wait(frame, frame)
        raise AssertionError(f"still waiting after {seconds} s, in {type(self.front).__name__}")

    def run_frame(self, seconds):
        """Run Kivy's whole loop once: its clock, the input, drawing if need be, and the swap."""
        TIME.now += seconds
        self._as_in_the_loop(EventLoop.idle)

    def hover(self, point):
        """Move the pointer with no button down, which Kivy reports by no event."""
        Window.mouse_pos = self.app.stack.viewport.to_parent(*point)

    def send_mouse(self, event, point, button="left"):
        """Queue the mouse's "down", "move" or "up" for the next frame, as SDL does."""
        self.hover(point)
        x, y = Window.mouse_pos
        details = ([],) if event == "move" else (button, [])
        Window.dispatch(f"on_mouse_{event}", x, Window.height - 1 - y, *details)

    def mouse(self, event, point, button="left"):
        """Send the mouse's "down", "move" or "up" at a point in design units."""
        self.send_mouse(event, point, button)
        self._as_in_the_loop(EventLoop.dispatch_input)

    def set_focus(self, focused):
        """Make this window the active one, or another."""
        Window._focus = focused

    def tell(self, event):
        """Send the window an event such as "on_hide"; return whether a handler stopped it."""
        return Window.dispatch(event)

    @property
    def allows_screensaver(self):
        """Whether the desktop may start its screensaver."""
        return Window.allow_screensaver

    def poll(self):
        """Hand on what waits in SDL's own queue."""
        self._as_in_the_loop(Window.mainloop)

    def look_first(self):
        """Keep the next tap from being dropped as a hasty one, though no time passes."""
        self.application._input._second_taps = SecondTaps()
        if hasattr(self.front, "_deaf_until"):
            self.front._deaf_until = 0

    def tap_at(self, point, button="left"):
        """Tap a point, as someone who has looked first."""
        self.look_first()
        self.mouse("down", point, button)
        self.mouse("up", point, button)

    def double_tap(self, name):
        """Tap a control twice."""
        self.double_tap_at(self.control(name).rect.centre)

    def double_tap_at(self, point):
        """Tap a point, and again a moment later, whatever is there by then."""
        self.tap_at(point)
        self.wait(0.15)
        self.mouse("down", point)
        self.mouse("up", point)

    def tap(self, *names):
        """Tap these controls, one after the other."""
        for name in names:
            self.tap_at(self.control(name).rect.centre)

    def choose(self, name, value):
        """Tap one option of a choice."""
        self.tap_at(self.control(name).cells[value].centre)

    def drag(self, start, end, steps=5):
        """Put a finger down, slide it, and lift it."""
        self.mouse("down", start)
        for step in range(1, steps + 1):
            self.mouse(
                "move", [a + (b - a) * step / steps for a, b in zip(start, end, strict=True)]
            )
        self.mouse("up", end)

    def key_down(self, chord):
        """Press a key such as "space" or "ctrl+z", and keep it down."""
        *modifiers, name = chord.split("+")
        code = KEY_CODES[name]
        self._as_in_the_loop(lambda: Window.dispatch("on_key_down", code, 0, None, modifiers))

    def key_up(self, chord):
        """Let go of a key."""
        Window.dispatch("on_key_up", KEY_CODES[chord.split("+")[-1]], 0)

    def press(self, *chords):
        """Press and release these keys, one after the other."""
        for chord in chords:
            self.key_down(chord)
            self.key_up(chord)

    def type(self, text):
        """Type text on the physical keyboard."""
        for character in text:
            self._as_in_the_loop(lambda c=character: Window.dispatch("on_textinput", c))

    def strike(self, character, place, *modifiers, text=None):
        """Press the key of any layout that lies at an American key's place, with its text."""
        code, scancode = ord(character), 4 + "abcdefghijklmnopqrstuvwxyz1234567890".index(place)
        self._as_in_the_loop(
            lambda: Window.dispatch("on_key_down", code, scancode, None, modifiers)
        )
        self.type(character if text is None else text)
        Window.dispatch("on_key_up", code, scancode)

    def compose(self, text):
        """Report what an input method has so far."""
        self._as_in_the_loop(lambda: Window.dispatch("on_textedit", text))

    def tab_to(self, name):
        """Reach a control with Tab alone."""
        for _ in range(len(self.front.controls) + 1):
            if self.control(name).focused:
                return
            self.press("tab")
        raise AssertionError(f"Tab does not reach {name}")

    def pixels(self):
        """Draw a frame, and return its RGBA bytes, bottom row first."""
        Window.dispatch("on_draw")
        width, height = map(int, self.app.stack.viewport.size)
        return glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE)

    def colour_at(self, point):
        """Draw a frame, and return the colour at a point, each channel from 0 to 1."""
        x, y = map(int, self.app.stack.viewport.to_parent(*point))
        start = 4 * (y * int(self.app.stack.viewport.width) + x)
        return tuple(channel / 255 for channel in self.pixels()[start : start + 3])

    def screenshot(self, path):
        """Save a frame as a PNG file."""
        width, height = map(int, self.app.stack.viewport.size)
        Window._win.save_bytes_in_png(str(path), self._rgb(), width, height)

    def _rgb(self):
        rgba = bytearray(self.pixels())
        del rgba[3::4]
        return bytes(rgba)

    def _as_in_the_loop(self, step):
        try:
            step()
        except Exception as failure:
            expected = self._caught or isinstance(failure, Error)
            if not expected or ExceptionManager.handle_exception(failure) != ExceptionManager.PASS:
                raise
        # Kivy's clock hands its errors to the safety net itself, which would hide them.
        log = self.app.folder / LOG_FILE
        assert self._caught or not log.exists(), log.read_text(encoding="utf-8")
