"""Opening the window in a program of its own: its size, what it loads, and how it fails."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from eventstore.userdata.folder import SETTINGS_FILE
from eventstore.userdata.settings import load_settings
from tests.support.desktop import Desktop, clean_environment, needs_x, window_command
from ui_kivy.app.launch import frame_limit

ROOT = Path(__file__).parents[3]

FIRST_FRAME = """
import pathlib, sys, spielkiste.cli.main
from ui_kivy.app import launch
launch.open_window()
from ui_kivy.app.application import SpielkisteApp
SpielkisteApp(pathlib.Path(sys.argv[1])).build()
late = "arabic_reshaper bidi kivy.uix.textinput numpy pydantic sqlalchemy typer".split()
print(sorted(late & sys.modules.keys()))
"""

# The real program, interrupted just as a job has begun to wait for the frames of a picture.
INTERRUPTED = """
import runpy
from ui_kivy.app import launch
launch.open_window()
launch.open_window = lambda size: None
from ui_kivy.app import application
from ui_kivy.pictures.order import Order
from ui_kivy.pictures.share import MakingDialog
def share(app, _intent):
    order = Order(app.store.new("hangman", {}), app.folder / "word.gif")
    app.stack.open(MakingDialog(app, order, print))
    raise KeyboardInterrupt
application.follow_intent = share
runpy.run_module("spielkiste", run_name="__main__")
"""


def run(*command, **variables):
    """Run a program to its end, with no display."""
    options = {"capture_output": True, "text": True, "timeout": Desktop.patience, "cwd": ROOT}
    return subprocess.run(command, env=clean_environment(**variables), check=False, **options)


def without_opengl(folder):
    """Return the variables under which the system's libraries are found broken."""
    for name in ("libGL.so.1", "libEGL.so.1", "libGLESv2.so.2"):
        (folder / name).touch()
    return {"LD_LIBRARY_PATH": str(folder)}


@needs_x
def test_the_size_is_remembered_and_never_larger_than_the_screen(tmp_path):
    (tmp_path / SETTINGS_FILE).write_text(json.dumps({"window_size": [3000, 600]}))
    with Desktop() as desktop:
        program = desktop.start(*window_command(tmp_path))
        desktop.wait_until(lambda: desktop.window_size() == (1280, 600))
        desktop.resize(700, 520)
        desktop.wait_until(lambda: load_settings(tmp_path).window_size == [700, 520])
        program.kill()
        desktop.start(*window_command(tmp_path))
        assert desktop.window_size() == (700, 520)


def test_the_first_frame_waits_for_none_of_the_large_libraries(tmp_path):
    ended = run(sys.executable, "-c", FIRST_FRAME, tmp_path, SDL_VIDEODRIVER="offscreen")
    assert ended.stdout == "[]\n", ended.stderr


def test_ctrl_c_ends_the_program_while_a_picture_is_made(tmp_path):
    command = sys.executable, "-c", INTERRUPTED, "--data-dir", tmp_path
    ended = run(*command, SDL_VIDEODRIVER="offscreen")
    assert (ended.returncode, ended.stderr) == (1, "Interrupted.\n")
    assert list(tmp_path.glob("*.gif*")) == []


@needs_x
def test_a_desktop_that_asks_for_wayland_gets_the_window_through_x11(tmp_path):
    with Desktop() as desktop:
        desktop.start(*window_command(tmp_path), SDL_VIDEODRIVER="wayland")
        assert desktop.window_size() == (1280, 800)


def test_without_opengl_the_packages_are_named(tmp_path):
    ended = run(*window_command(tmp_path), **without_opengl(tmp_path))
    assert (ended.returncode, "install libgl1" in ended.stderr) == (1, True)


def test_an_opengl_older_than_2_is_refused(tmp_path):
    old = {"SDL_VIDEODRIVER": "offscreen", "MESA_GL_VERSION_OVERRIDE": "1.4"}
    ended = run(*window_command(tmp_path), **old)
    assert (ended.returncode, "no OpenGL 2" in ended.stderr) == (1, True)


@pytest.mark.slow
def test_without_opengl_all_tests_are_collected_and_those_of_the_window_left_out(tmp_path):
    command = sys.executable, "-m", "pytest", "-k", "test_every_relative_link"
    ended = run(*command, CI="", **without_opengl(tmp_path))
    assert (ended.returncode, "Left out: the window" in ended.stdout) == (0, True)


def test_a_screen_that_paces_the_frames_is_never_held_back_by_the_timer():
    assert frame_limit(None) == 60
    assert all(rate < frame_limit(rate) < 1.1 * rate for rate in (60, 120, 144))
