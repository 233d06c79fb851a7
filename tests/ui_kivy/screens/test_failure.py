"""The screen for a data folder that cannot be opened."""

import pytest

from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support import collection
from tests.support.playing import labels
from tests.support.store import sql
from ui_kivy.screens.failure import FailureScreen
from ui_kivy.screens.home import HomeScreen


@pytest.mark.parametrize(("way_on", "matches"), [("restore", 1), ("fresh", 0)])
@pytest.mark.parametrize("intact", [0, 4096], ids=["all of it", "all but its first page"])
def test_an_unreadable_database_is_kept(
    launch, tmp_path, tmp_path_factory, way_on, matches, intact
):
    collection.hangman(launch().app.store)
    launch(folder=tmp_path_factory.mktemp("elsewhere"))
    sound = (tmp_path / DATABASE_FILE).read_bytes()
    ruined = sound[:intact].ljust(len(sound), b"?")
    (tmp_path / DATABASE_FILE).write_bytes(ruined)
    ui = launch()
    ui.tap("again")
    assert isinstance(ui.front, FailureScreen)
    ui.tap(way_on)
    (kept,) = tmp_path.glob("*.damaged-*.db")
    assert (ui.front.content, kept.read_bytes()) == (str(kept), ruined)
    ui.tap("dismiss")
    assert (type(ui.front), ui.app.store.count()) == (HomeScreen, matches)


def test_a_newer_database_is_left_alone(launch, tmp_path):
    EventStore(tmp_path).close()
    sql(tmp_path, "UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / DATABASE_FILE).read_bytes()
    ui = launch()
    assert any("newer Spielkiste" in label for label in labels(ui))
    assert {control.name for control in ui.front.controls} == {"quit", "again"}
    assert (tmp_path / DATABASE_FILE).read_bytes() == before


def test_a_foreign_database_is_named_and_can_be_tried_again(launch, tmp_path):
    (tmp_path / DATABASE_FILE).write_bytes(b"shopping list\n" * 100)
    ui = launch()
    assert any("not a Spielkiste database" in label for label in labels(ui))
    (tmp_path / DATABASE_FILE).unlink()
    ui.tap("again", "new madn", "start")
    assert (ui.application.failure, ui.app.store.count()) == (None, 1)


def test_a_folder_that_cannot_be_made_is_named(launch, tmp_path):
    (tmp_path / "file").touch()
    ui = launch(folder=tmp_path / "file" / "data")
    ui.tap("again")
    assert any(str(tmp_path / "file" / "data") in label for label in labels(ui))
