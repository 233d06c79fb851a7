"""Lets a window that waits for its user sleep. Kivy's loop would look for work every frame."""

from typing import Self

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window

from ui_kivy.app.garbage import collect_while_idle
from ui_kivy.toolkit import sdl
from ui_kivy.toolkit.stack import LayerStack

_FRAME_SECONDS = 1 / 60
# Python notices Ctrl+C only between two naps.
_LONGEST_NAP_SECONDS = 0.5


class Dozing:
    """While it is entered, the loop sleeps after a frame until there is input or a timer is due."""

    def __init__(self, stack: LayerStack) -> None:
        self._stack = stack
        self._read_input = Window.mainloop
        self._is_asleep = False

    def __enter__(self) -> Self:
        Window.mainloop = self._nap_and_read_input
        Clock.on_schedule = self._wake
        return self

    def __exit__(self, *_failure: object) -> None:
        del Window.mainloop, Clock.on_schedule

    def _nap_and_read_input(self) -> None:
        # Before the timers are looked at, so that another thread's cannot slip in between.
        self._is_asleep = True
        if self._idle_seconds():
            collect_while_idle()
        if (seconds := self._idle_seconds()) and sdl.wait_for_event(seconds):
            # What the input starts must count from now, not from before the nap.
            Clock._last_tick = max(Clock.get_time(), Clock.time() - _FRAME_SECONDS)  # noqa: SLF001
        self._is_asleep = False
        self._read_input()

    def _idle_seconds(self) -> float:
        """Return how long there is nothing to do, or 0 if that is no more than a frame."""
        seconds = min(float(Clock.get_min_timeout() - Clock.time()), _LONGEST_NAP_SECONDS)
        has_work = EventLoop.quit or (self._stack.in_sight and Window.canvas.needs_redraw)
        return seconds if seconds > _FRAME_SECONDS and not has_work else 0

    def _wake(self, _timer: object) -> None:
        if self._is_asleep:
            sdl.post_empty_event()
