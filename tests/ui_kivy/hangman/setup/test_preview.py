"""Seeing what a file gives, and correcting it."""

import pytest
from openpyxl import Workbook

from ui_kivy.app.intent import Start
from ui_kivy.hangman.setup.own_lists import add_list
from ui_kivy.hangman.setup.preferences import Preferences
from ui_kivy.hangman.setup.preview import ListPreview


@pytest.fixture
def unit(tmp_path):
    path = tmp_path / "unit.csv"
    path.write_text("Küche;Kuchyně\nTee;čaj\n", encoding="cp1250")
    return path


def word_and_clue(ui):
    return ui.front.match.state.chosen.word, ui.front.match.state.chosen.clue


def test_corrections_show_at_once_and_are_remembered(launch, unit):
    ui = launch()
    add_list(ui.app, unit)
    assert list(ui.front.outcome.words) == ["Küche", "Tee"]
    ui.tap("heading", "choose 1", "encoding", "choose cp1252", "column", "choose 2")
    assert list(ui.front.outcome.words) == ["èaj"]
    ui.tap("encoding", "choose None", "use")
    assert word_and_clue(launch(Start("hangman", {}))) == ("čaj", "Tee")


def test_a_list_is_turned_round_later_and_its_clues_can_be_switched_off(ui, unit):
    unit.write_text("pencil;Bleistift", encoding="utf-8")
    add_list(ui.app, unit)
    ui.tap("use", "edit", "swap", "use")
    assert ui.front.preferences.options["clues"]
    ui.tap("clues", "start")
    assert word_and_clue(ui) == ("Bleistift", None)
    assert ui.front.match.game.rules.options(ui.front.match.state)["clues"] is False


def test_choosing_the_clues_column_for_the_words_moves_the_clues(ui, unit):
    unit.write_text("pencil;Bleistift", encoding="utf-8")
    add_list(ui.app, unit)
    ui.tap("swap", "column", "choose 1")
    assert ui.front.outcome.clue_of("pencil") == "Bleistift"


def test_a_refused_file_is_saved_by_its_encoding(ui, unit):
    unit.write_text("tűr\nkávé", encoding="cp1250")
    add_list(ui.app, unit)
    assert "may be Windows-1250" in str(ui.front.outcome)
    ui.tap("encoding", "choose cp1250")
    assert list(ui.front.outcome.words) == ["tűr", "kávé"]


def test_closing_adds_nothing(ui, unit):
    add_list(ui.app, unit)
    ui.press("escape")
    assert Preferences.of(ui.app).files == []


def test_a_workbook_is_read_in_a_job(ui, tmp_path):
    book = Workbook()
    book.active.append(["pencil", "Bleistift"])
    book.save(tmp_path / "unit.xlsx")
    add_list(ui.app, tmp_path / "unit.xlsx")
    assert not isinstance(ui.front, ListPreview)
    ui.wait_until(lambda: isinstance(ui.front, ListPreview))
    assert ui.front.outcome.clue_of("pencil") == "Bleistift"


@pytest.mark.parametrize("setting", ["column", "clue_column", "heading", "encoding"])
def test_automatic_can_be_chosen_although_it_is_in_force(ui, unit, setting):
    add_list(ui.app, unit)
    ui.tap(setting, "choose None")
    assert ui.front.reading.options == {}
