"""The window on a real X server: its size, and what it loads before its first frame."""

import json
import shutil
import subprocess
import sys

import pytest

from eventstore.userdata.folder import SETTINGS_FILE
from eventstore.userdata.settings import load_settings
from tests.support.desktop import Desktop, clean_environment

needs_x = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")), reason="needs Xvfb and xdotool"
)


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
        "import pathlib, sys; from ui_kivy.app import launch; launch.open_window();"
        "from ui_kivy.app.application import SpielkisteApp;"
        "SpielkisteApp(pathlib.Path(sys.argv[1])).build();"
        "late = 'arabic_reshaper bidi kivy.uix.textinput numpy pydantic sqlalchemy typer'.split();"
        "print(sorted(late & sys.modules.keys()))"
    )
    environment = clean_environment(SDL_VIDEODRIVER="offscreen")
    loaded = subprocess.check_output([sys.executable, "-c", program, tmp_path], env=environment)
    assert loaded.strip() == b"[]"
