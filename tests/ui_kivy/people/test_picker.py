"""Choosing who plays."""

import shutil

import pytest

from tests.support.store import word
from tools.release.__main__ import RELEASES
from ui_kivy.people.picker import PersonPicker
from ui_kivy.toolkit.widgets.text_entry import TextEntry


def offered(ui):
    return [one.person.name for one in ui.front.controls if one.name.startswith("person ")]


@pytest.fixture
def chosen(ui):
    for name in ("Oma", "Anna Lena", "Papa"):
        word(ui.app.store, name)
    ui.app.store.people.rename("Oma", "Großmutter")
    names = []
    ui.app.stack.open(PersonPicker(ui.app, "Who?", "Oma", names.append, taken=["Papa"]))
    return names


def test_the_latest_come_first_and_one_tap_chooses(ui, chosen):
    assert offered(ui) == ["Papa", "Anna Lena", "Großmutter"]
    assert ui.control("person Großmutter").chosen
    ui.tap("person Anna Lena")
    assert (chosen, len(ui.app.stack.layers)) == (["Anna Lena"], 1)


@pytest.mark.parametrize(
    ("typed", "meant"), [("annalena", "Anna Lena"), ("OMA ", "Großmutter"), ("Neu", "Neu")]
)
def test_a_typed_name_finds_its_person(ui, chosen, typed, meant):
    ui.type(typed)
    ui.press("enter")
    assert chosen == [meant]


@pytest.mark.parametrize(("typed", "cause"), [("papa", "playing already"), ("Red", "is a colour")])
def test_a_name_that_cannot_be_had_stays_to_be_corrected(ui, chosen, typed, cause):
    ui.type(typed)
    ui.press("enter")
    assert cause in ui.toast
    assert isinstance(ui.front, TextEntry)
    assert chosen == []


def test_everyone_is_on_some_page(ui):
    ui.resize(800, 480)
    for number in range(17):
        ui.app.store.new("hangman", {"name": f"Kind {number}"})
    ui.tap("new hangman", "name")
    first = offered(ui)
    ui.tap("more")
    assert [*first, *offered(ui)] == [f"Kind {number}" for number in reversed(range(17))]


def test_names_that_the_first_release_remembered_are_offered(launch, tmp_path):
    shutil.copy(RELEASES / "1.0.0" / "settings.json", tmp_path)
    ui = launch()
    ui.tap("new hangman", "name")
    assert offered(ui) == ["Jörg", "Ада"]


@pytest.mark.parametrize("game", ["hangman", "centipede"])
def test_a_solo_game_starts_under_the_chosen_persons_present_name(ui, game):
    word(ui.app.store, "Oma")
    ui.tap(f"new {game}", "name", "person Oma", "name", "people", "rename")
    ui.type("Omi")
    ui.tap("done", "confirm", "back", "close", "start")
    assert ui.front.match.state.name == "Omi"


@pytest.mark.parametrize(("current", "meant"), [("Oma", "Oma"), ("", "Anna")])
def test_enter_takes_the_present_choice_or_else_the_first_who_is_free(ui, current, meant):
    for name in ("Oma", "Anna", "Papa"):
        word(ui.app.store, name)
    names = []
    ui.app.stack.open(PersonPicker(ui.app, "Who?", current, names.append, taken=["Papa"]))
    ui.press("enter")
    assert names == [meant]


def test_enter_asks_for_a_name_if_nobody_can_be_chosen(ui):
    ui.app.stack.open(PersonPicker(ui.app, "Who?", "", print))
    ui.press("enter")
    assert isinstance(ui.front, TextEntry)
