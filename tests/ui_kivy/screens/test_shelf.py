"""The first frame offers the unfinished matches from a note, but never from a doubtful one."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from core.registry.games import GAMES
from core.support.language import use_language
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE, SHELF_FILE
from tests.support.desktop import clean_environment
from tests.support.window import Driver
from ui_kivy.app.application import SpielkisteApp
from ui_kivy.screens import shelf


@pytest.fixture
def left(tmp_path):
    """The cards of a match of each game, with which a window has been closed."""
    with closing(Driver(tmp_path)) as ui:
        for game in GAMES:
            ui.app.store.new(game, {})
        return shelf.waiting(ui.app.store)


def test_the_first_frame_has_them_without_the_store_or_the_rules(left, tmp_path):
    program = (
        "import pathlib, sys; from ui_kivy.app import launch; launch.open_window();"
        "from ui_kivy.app.application import SpielkisteApp;"
        "app = SpielkisteApp(pathlib.Path(sys.argv[1])); app.build();"
        "print(sum(c.name.startswith('resume') for c in app.context.stack.front.controls),"
        "sorted({'pydantic', 'sqlalchemy'} & sys.modules.keys()))"
    )
    environment = clean_environment(SDL_VIDEODRIVER="offscreen")
    shown = subprocess.check_output([sys.executable, "-c", program, tmp_path], env=environment)
    assert shown.strip() == b"3 []"


def test_they_look_the_same_and_resume_before_the_store_is_open(left, launch, monkeypatch):
    with_store = launch().pixels()
    monkeypatch.setattr(SpielkisteApp, "_open_store", lambda _application: None)
    ui = launch()
    assert not ui.app.store_handle.is_open
    assert ui.pixels() == with_store
    ui.tap("resume 0")
    assert ui.app.stack.layers[1].match.id == left[0].id


def another_program_deletes(folder):
    with closing(EventStore(folder)) as store:
        store.delete(store.matches()[0].id)
    # So that the write shows however coarse the file's time is.
    os.utime(folder / DATABASE_FILE, (1, 1))


def cut_short(folder):
    (folder / SHELF_FILE).write_bytes((folder / SHELF_FILE).read_bytes()[:-9])


@pytest.mark.parametrize(
    "spoil",
    [
        another_program_deletes,
        cut_short,
        lambda folder: (folder / SHELF_FILE).write_bytes(b""),
        lambda folder: (folder / DATABASE_FILE).unlink(),
        lambda _folder: use_language("de"),
    ],
)
def test_a_note_that_may_be_untrue_is_ignored(left, tmp_path, spoil):
    assert [card.id for card in shelf.noted(tmp_path)] == [card.id for card in left]
    spoil(tmp_path)
    assert shelf.noted(tmp_path) is None
