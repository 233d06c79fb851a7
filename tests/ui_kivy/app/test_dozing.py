"""A waiting window sleeps, and whatever needs it wakes it."""

import subprocess
import sys

import pytest

from tests.support.desktop import Desktop, needs_x

pytestmark = needs_x

# Left alone it would sleep for an hour, so it ends only if ``when_asleep`` wakes it.
PROGRAM = """
import pathlib, sys, threading, time
from ui_kivy.app import launch
launch.open_window()
launch.open_window = lambda size: None
from kivy.base import stopTouchApp
from kivy.cache import Cache
from kivy.clock import Clock
from kivy.core.window import Window
from ui_kivy.app import dozing
from ui_kivy.toolkit import sdl
from ui_kivy.toolkit.input import gamepad
dozing._LONGEST_NAP_SECONDS = gamepad._SECONDS_BETWEEN_LOOKS = 3600
Clock.unschedule(Cache._purge_by_timeout)
wait = sdl.wait_for_event
def watched(seconds):
    if seconds > 600:
        when_asleep()
    slept = wait(seconds)
    assert slept
    return slept
sdl.wait_for_event = watched
{}
launch.run_window(pathlib.Path(sys.argv[1]))
"""


def test_a_timer_from_another_thread_wakes_it(tmp_path):
    code = """
def when_asleep():
    threading.Timer(0.2, Clock.schedule_once, [lambda _seconds: stopTouchApp()]).start()
"""
    with Desktop() as desktop:
        desktop.run(sys.executable, "-c", PROGRAM.format(code), tmp_path)


def test_a_key_wakes_it_and_what_the_key_starts_counts_from_then(tmp_path):
    code = """
def when_asleep():
    # The listener bound last hears a key first, and the application's keeps it to itself.
    Window.bind(on_key_down=pressed)
    (pathlib.Path(sys.argv[1]) / "asleep").touch()
def pressed(*_key):
    start = time.monotonic()
    # It fails if the timer fires early, because the time asleep has been counted towards it.
    Clock.schedule_once(lambda _seconds: sys.exit(time.monotonic() - start < 0.4), 0.5)
"""
    with Desktop() as desktop:
        program = desktop.start(sys.executable, "-c", PROGRAM.format(code), tmp_path)
        desktop.wait_until((tmp_path / "asleep").exists)
        # Let it sleep for longer than the timer is to run.
        with pytest.raises(subprocess.TimeoutExpired):
            program.wait(0.6)
        desktop.key("x")
        assert program.wait(Desktop.patience) == 0
