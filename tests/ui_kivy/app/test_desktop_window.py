"""The window on a real X server: its size, and what it loads before its first frame."""

import json
import subprocess
import sys
from pathlib import Path

from eventstore.userdata.folder import SETTINGS_FILE
from eventstore.userdata.settings import load_settings
from tests.support.desktop import Desktop, clean_environment, needs_x
from ui_kivy.app.launch import frame_limit

ROOT = Path(__file__).parents[3]


@needs_x
def test_the_size_is_remembered_and_never_larger_than_the_screen(tmp_path):
    command = (sys.executable, "-m", "spielkiste", "--data-dir", tmp_path)
    (tmp_path / SETTINGS_FILE).write_text(json.dumps({"window_size": [3000, 600]}))
    with Desktop() as desktop:
        program = desktop.start(*command)
        desktop.wait_until(lambda: desktop.window_size() == (1280, 600))
        desktop.resize(700, 520)
        desktop.wait_until(lambda: load_settings(tmp_path).window_size == [700, 520])
        program.kill()
        desktop.start(*command)
        assert desktop.window_size() == (700, 520)


def test_the_first_frame_waits_for_neither_the_store_nor_the_rules_nor_the_model(tmp_path):
    program = (
        "import pathlib, sys, spielkiste.cli.main;"
        "from ui_kivy.app import launch; launch.open_window();"
        "from ui_kivy.app.application import SpielkisteApp;"
        "SpielkisteApp(pathlib.Path(sys.argv[1])).build();"
        "late = 'arabic_reshaper bidi kivy.uix.textinput numpy pydantic sqlalchemy typer'.split();"
        "print(sorted(late & sys.modules.keys()))"
    )
    environment = clean_environment(SDL_VIDEODRIVER="offscreen")
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path], env=environment)
    assert loaded.strip() == b"[]"


@needs_x
def test_a_desktop_that_asks_for_wayland_gets_the_window_through_x11(tmp_path):
    with Desktop() as desktop:
        command = (sys.executable, "-m", "spielkiste", "--data-dir", tmp_path)
        desktop.start("env", "SDL_VIDEODRIVER=wayland", *command)
        assert desktop.window_size() == (1280, 800)


def test_without_opengl_the_packages_are_named(tmp_path):
    environment = clean_environment(**without_opengl(tmp_path))
    command = [sys.executable, "-m", "spielkiste", "--data-dir", tmp_path]
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (ended.returncode, "install libgl1" in ended.stderr) == (1, True)


def test_an_opengl_older_than_2_is_refused(tmp_path):
    environment = clean_environment(SDL_VIDEODRIVER="offscreen", MESA_GL_VERSION_OVERRIDE="1.4")
    command = [sys.executable, "-m", "spielkiste", "--data-dir", tmp_path]
    ended = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=90, check=False
    )
    assert (ended.returncode, "no OpenGL 2" in ended.stderr) == (1, True)


def test_without_opengl_the_tests_say_what_they_leave_out(tmp_path):
    environment = clean_environment(CI="", **without_opengl(tmp_path))
    command = [sys.executable, "-m", "pytest", "-k", "test_every_relative_link"]
    ended = subprocess.run(
        command, env=environment, cwd=ROOT, capture_output=True, text=True, check=False
    )
    assert (ended.returncode, "Left out: the window" in ended.stdout) == (0, True)


def test_a_screen_that_paces_the_frames_is_never_held_back_by_the_timer():
    assert frame_limit(None) == 60
    assert all(rate < frame_limit(rate) < 1.1 * rate for rate in (60, 120, 144))


def without_opengl(folder):
    """Return the variables under which the system's libraries are found broken."""
    for name in ("libGL.so.1", "libEGL.so.1", "libGLESv2.so.2"):
        (folder / name).touch()
    return {"LD_LIBRARY_PATH": str(folder)}
