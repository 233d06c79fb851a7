"""Entering text with the keyboard on screen and the physical one."""

import pytest

from core.support.text import NAME_LIMIT


@pytest.fixture
def entry(ui):
    ui.app.navigator.set_up("madn", {"players": ["yellow:human:Oma", "red:random"]})
    ui.tap("name 0")
    return ui.front


def test_the_keys_on_screen_capitalise_each_word_and_erase(ui, entry):
    ui.tap("key ä", "key b", "key space", "key c", "key x", "erase", "shift", "key d")
    assert entry.value == "Äb CD"


def test_text_stops_at_the_limit_and_says_so(ui, entry):
    ui.type("x" * (NAME_LIMIT + 1))
    assert entry.value == "x" * NAME_LIMIT
    assert str(NAME_LIMIT) in ui.toast


def test_the_space_that_opens_the_field_does_not_wipe_it(ui, entry):
    ui.press("escape")
    ui.tab_to("name 0")
    ui.key_down("space")
    ui.type(" ")
    ui.key_up("space")
    assert ui.front.value == "Oma"
    ui.type("Ute")
    ui.press("enter")
    assert ui.front.plan.seats[0].name == "Ute"


@pytest.mark.parametrize("name", ["[size=abc]", "{name} %s", "ẞ:★"])
def test_a_name_is_never_read_as_markup(ui, entry, name):
    ui.type(name)
    ui.tap("done", "start")
    assert ui.front.card.prompt.headline == f"{name}'s turn"
    ui.tap("menu", "home", "matches", "delete")
    assert name in ui.front.content
