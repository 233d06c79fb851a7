"""Choosing a list, and bringing one's own by the picker or a drop."""

import os

import pytest

from tests.support.window import Window
from ui_kivy.app.intent import Start
from ui_kivy.hangman.setup.screen import SetupScreen


@pytest.fixture
def animals(tmp_path):
    path = tmp_path / "documents" / "school" / "animals.CSV"
    path.parent.mkdir(parents=True)
    path.write_text("Nr;Wort\n1;Bär\n", encoding="cp1252")
    path.with_name("picture.png").touch()
    return path


def tap_row(ui, name, index):
    ui.tap_at(ui.control(name).row_rect(index).centre)


def drop(ui, path):
    ui._as_in_the_loop(lambda: Window.dispatch("on_drop_file", os.fsencode(path), 0, 0))


def test_each_player_keeps_a_list_after_a_restart(launch):
    ui = launch()
    ui.tap("new hangman")
    for key, row in (("key a", 0), ("key b", 1)):
        ui.tap("name", "new", key, "done")
        tap_row(ui, "lists", row)
    ui = launch()
    ui.tap("new hangman")
    assert ui.front.preferences.options == {"list": "de", "name": "B"}
    ui.tap("name", "person A", "start")
    assert ui.front.match.state.chosen.source == "classic"
    assert launch(Start("hangman", {"name": "B"})).front.match.state.chosen.source == "de"


def test_the_picker_works_by_taps(ui, animals):
    ui.app.last_folder = animals.parents[1]
    ui.tap("new hangman", "add", "file")
    tap_row(ui, "files", 0)
    assert ui.front.entries == [animals]
    tap_row(ui, "files", 0)
    ui.tap("use", "start")
    assert ui.front.match.state.chosen.word == "Bär"


def test_the_picker_works_by_keys(ui, animals):
    ui.app.last_folder = animals.parent
    for name in ("new hangman", "add", "file"):
        ui.tab_to(name)
        ui.press("enter")
    ui.press("backspace", "down", "enter", "down", "enter", "enter", "enter")
    assert ui.front.match.state.chosen.word == "Bär"


def test_odd_files_break_neither_the_picker_nor_the_settings(ui, animals):
    animals.with_name("circle").symlink_to("circle")
    animals.rename(animals.with_name("a\tb.csv"))
    ui.app.last_folder = animals.parent
    ui.tap("new hangman", "add", "file")
    tap_row(ui, "files", 0)
    assert "Rename it" in ui.front.content


def test_a_dropped_list_reports_what_it_skips_and_is_remembered(launch, animals):
    animals.write_text("Bär\nR2D2\n", encoding="utf-8")
    ui = launch()
    drop(ui, animals)
    assert list(ui.front.outcome.skipped) == [(2, "R2D2")]
    ui.tap("use")
    assert launch(Start("hangman", {})).front.match.state.chosen.word == "Bär"


def test_a_drop_without_words_is_refused_with_the_cause(ui, animals):
    drop(ui, animals.with_name("picture.png"))
    assert ".csv" in ui.toast
    animals.write_bytes(b"")
    drop(ui, animals)
    assert "no entries" in str(ui.front.outcome)
    ui.tap("use")
    assert ui.toast.startswith("Correct how")


def test_a_remembered_file_that_has_gone_is_named_and_can_be_removed(launch, animals):
    ui = launch()
    drop(ui, animals)
    ui.tap("use")
    animals.unlink()
    ui = launch(Start("hangman", {}))
    assert ui.toast == f"There is no file {animals}."
    ui.tap("new hangman", "start")
    assert isinstance(ui.front, SetupScreen)
    assert ui.toast == f"There is no file {animals}."
    ui.tap("forget", "start")
    assert ui.front.match.state.chosen.source == "en"
