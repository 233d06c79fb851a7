"""``spielkiste picture``."""

import os
import sys

import pytest
from PIL import Image

from tests.support.platforms import NO_OPENGL, draws_off_screen
from ui_kivy.app import launch

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It uses SDL's off-screen driver.")


@pytest.fixture
def _opengl():
    if not draws_off_screen():
        pytest.skip(NO_OPENGL)


@pytest.fixture
def match(box):
    match = box.new("hangman", word="Elefant")
    for letter in "exl":
        match.do(f"guess {letter}")
    return match


@pytest.fixture
def album(tmp_path):
    (tmp_path / "album").mkdir()
    return tmp_path / "album"


@on_linux
@pytest.mark.usefixtures("_opengl")
def test_without_a_display_it_writes_a_png_over_an_earlier_file(process, match, album):
    (album / "Wort.PNG").write_text("earlier")
    assert process("picture", match.id[:5], str(album / "Wort.PNG"), "--to", "2") == (0, "", "")
    assert [file.name for file in album.iterdir()] == ["Wort.PNG"]
    with Image.open(album / "Wort.PNG") as picture:
        assert (picture.format, picture.size) == ("PNG", (1920, 1080))


@on_linux
@pytest.mark.usefixtures("_opengl")
def test_it_writes_a_stretch_as_a_gif_whatever_driver_is_set(process, match, album):
    arguments = "picture", match.id, str(album / "w.gif"), "--from", "2", "--to", "3"
    assert process(*arguments, SDL_VIDEODRIVER="dummy") == (0, "", "")
    with Image.open(album / "w.gif") as film:
        assert (film.format, film.size, film.n_frames) == ("GIF", (960, 540), 2)


@on_linux
def test_without_opengl_it_says_what_to_install(process, match, album):
    outcome = process("picture", match.id, str(album / "w.png"), SDL_VIDEO_EGL_DRIVER="none.so")
    assert (outcome.code, list(album.iterdir())) == (1, [])
    assert "libegl1" in outcome.err


def test_windows_draws_in_a_hidden_window_of_its_own_driver(monkeypatch):
    opened = []
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")
    monkeypatch.setattr(launch, "open_window", lambda _size, hidden: opened.append(hidden))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        launch.open_unseen_window()
    assert (opened, os.environ.get("SDL_VIDEODRIVER")) == ([True], None)


@pytest.mark.parametrize(
    ("name", "options", "code", "cause"),
    [
        ("w.jpg", [], 1, "has to end in .png or .gif"),
        ("w", [], 1, "has to end in .png or .gif"),
        ("w.png", ["--to", "4"], 1, "from 0 to 3"),
        ("w.gif", ["--from", "-1"], 1, "from 0 to 3"),
        ("w.gif", ["--from", "9" * 30], 1, "from 0 to 3"),
        ("w.gif", ["--from", "3", "--to", "2"], 1, "backwards"),
        ("w.gif", ["--to", "end"], 2, "--to"),
        ("nowhere/w.png", [], 1, "cannot be used"),
        (".", [], 1, "is a folder"),
    ],
)
def test_a_bad_request_is_told_before_anything_is_drawn(
    cli, match, album, monkeypatch, name, options, code, cause
):
    monkeypatch.delattr(launch, "open_window")
    outcome = cli("picture", match.id, str(album / name), *options)
    assert (outcome.code, list(album.iterdir())) == (code, [])
    assert cause in outcome.err


def test_it_never_replaces_the_database(cli, match, folder, album):
    os.link(folder / "spielkiste.db", album / "w.png")
    outcome = cli("picture", match.id, str(album / "w.png"))
    assert outcome.code == 1
    assert "the database itself" in outcome.err
