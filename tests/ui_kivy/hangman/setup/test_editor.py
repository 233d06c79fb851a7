"""Typing and pasting a list, and changing it later."""

import pytest
from kivy.core.clipboard import Clipboard

from core.hangman.reader.typed_list import file_of
from eventstore.userdata.typed_lists import save_typed_list, typed_list_path
from ui_kivy.hangman.setup.editor import ListEditor
from ui_kivy.hangman.setup.list_names import list_name
from ui_kivy.hangman.setup.preferences import Preferences


def enter(ui, *lines):
    for line in lines:
        ui.type(line)
        ui.press("enter")


def begin(ui, name="Friday"):
    ui.tap("new hangman", "add", "type", "rename")
    enter(ui, name)


@pytest.fixture
def copy(monkeypatch):
    return lambda text: monkeypatch.setattr(Clipboard, "paste", lambda: text)


def test_typed_words_are_played_with_their_clues(ui):
    begin(ui)
    ui.tap("type")
    enter(ui, "pencil", 'a "Bleistift"; 2B', "")
    ui.tap("done", "start")
    chosen = ui.front.match.state.chosen
    assert (chosen.word, chosen.clue) == ("pencil", 'a "Bleistift"; 2B')


def test_a_list_outlasts_a_sudden_end_and_is_changed_later(launch, copy):
    ui = launch()
    begin(ui)
    copy("Englisch\tDeutsch\npencil\tBleistift\nruler\tLineal\npen\tFüller\n")
    ui.press("ctrl+v")
    ui = launch()
    ui.tap("new hangman", "edit", "edit")
    for row, action, typed in [(0, "word", ["crayon"]), (2, "clue", ["Stift"]), (1, "remove", [])]:
        ui.tap_at(ui.control("entries").row_rect(row).centre)
        ui.tap(action)
        enter(ui, *typed)
    ui.tap("done", "edit")
    found = ui.front.outcome
    assert (list(found.words), list(found.clues)) == (["crayon", "pen"], ["Bleistift", "Stift"])


def test_a_list_from_a_backup_is_offered_until_it_is_removed(ui):
    path = typed_list_path(ui.app.folder, "Friday")
    save_typed_list(path, file_of({"pencil": "Bleistift"}))
    ui.tap("new hangman")
    ui.tap_at(ui.control("lists").row_rect(3).centre)
    assert list_name(ui.front.preferences.chosen) == "Friday"
    ui.tap("forget")
    ui.press("escape")
    ui.tap("new hangman")
    assert (ui.front.preferences.files, path.exists()) == ([], True)


def test_a_paste_reports_what_it_skips_and_adds_no_word_twice(ui, copy):
    begin(ui)
    copy("otter, badger, R2D2")
    ui.tap("paste")
    assert "'R2D2' is skipped" in ui.front.content
    copy("Otter\nheron")
    ui.tap("dismiss", "paste")
    assert list(ui.front.clues) == ["otter", "badger", "heron"]
    copy("")
    ui.tap("paste")
    assert "no text to paste" in ui.toast


@pytest.mark.parametrize(("word", "cause"), [("R2D2", "cannot be played"), ("EI", "already")])
def test_a_bad_word_stays_in_the_field(ui, word, cause):
    begin(ui)
    ui.tap("type")
    enter(ui, "Ei", "", word)
    assert (ui.front.value, cause in ui.toast) == (word, True)


def test_a_used_name_opens_that_list_instead_of_replacing_it(ui, copy):
    begin(ui)
    copy("otter")
    ui.tap("paste", "done", "forget", "add", "type", "rename")
    enter(ui, "Friday")
    assert isinstance(ui.front, ListEditor)
    assert list(ui.front.clues) == ["otter"]


def test_a_list_without_words_leaves_no_trace(ui):
    begin(ui)
    ui.tap("done")
    assert Preferences.of(ui.app).files == []
    assert not (ui.app.folder / "lists").exists()


def test_the_words_come_first_and_the_name_can_follow(ui, copy):
    copy("otter")
    ui.tap("new hangman", "add", "type", "paste", "done", "add", "type", "paste", "rename")
    assert ui.front.value == "My list 2"
    enter(ui, "My list")
    assert "already a list" in ui.toast
    ui.press("escape")
    ui.tap("rename")
    enter(ui, "Friday")
    ui.tap("done")
    files = [ui.app.folder / "lists" / name for name in ("My list.csv", "Friday.csv")]
    assert set((ui.app.folder / "lists").iterdir()) == set(files)
    assert Preferences.of(ui.app).files == list(map(str, files))


def test_a_swap_names_the_words_that_stay_and_loses_none(ui, copy):
    clues = {"go": "gehen", "walk": "gehen", "door": "", "robot": "R2D2", "T-shirt": "T-Shirt"}
    begin(ui)
    copy("\n".join(f"{word};{clue}" for word, clue in clues.items()))
    ui.tap("paste", "dismiss", "swap")
    assert ui.front.content.endswith("walk, door, robot")
    ui.tap("dismiss")
    assert list(ui.front.clues) == ["gehen", "walk", "door", "robot", "T-Shirt"]
    ui.tap("swap", "dismiss")
    assert ui.front.clues == clues


def test_renaming_an_older_list_warns_about_its_practice(ui, copy):
    copy("otter")
    ui.tap("new hangman", "add", "type", "paste", "done", "edit", "edit", "rename")
    assert "starts afresh" in ui.front.content
    ui.tap("rename")
    enter(ui, "Friday")
    ui.tap("done", "start")
    assert ui.front.match.state.chosen.path.endswith("Friday.csv")
