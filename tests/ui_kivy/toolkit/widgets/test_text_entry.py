"""Entering text with the keyboard on screen and the physical one."""

from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core.support.text import NAME_LIMIT
from ui_kivy.toolkit.widgets.text_entry import TextEntry


@pytest.fixture
def entry(ui):
    """Return an entry that holds "Oma", and names the first seat of the table behind it."""
    ui.app.navigator.set_up("madn", {"players": ["yellow:human:Oma", "red:random"]})
    plan = ui.front.plan
    rename = partial(plan.rename, plan.seats[0])
    ui.app.stack.open(TextEntry(ui.app, "Name", "Oma", NAME_LIMIT, rename))
    return ui.front


def paste(ui, text):
    ui.front._editor.copy(text)
    ui.press("ctrl+v")


def test_the_keys_on_screen_capitalise_each_word_and_erase(ui, entry):
    ui.tap("key ä", "key b", "key space", "key c", "key x", "erase", "shift", "key d")
    assert entry.value == "Äb CD"


def test_text_stops_at_the_limit_and_says_so(ui, entry):
    ui.type("x" * (NAME_LIMIT + 1))
    assert entry.value == "x" * NAME_LIMIT
    assert str(NAME_LIMIT) in ui.toast


def test_the_space_that_opens_the_field_does_not_wipe_it(ui):
    match = ui.app.store.new("madn", {"first": "yellow"})
    match.rename("Oma")
    ui.app.navigator.play(match)
    ui.press("escape")
    ui.tab_to("title")
    ui.key_down("space")
    ui.type(" ")
    ui.key_up("space")
    assert ui.front.value == "Oma"
    ui.type("Ute")
    ui.press("enter")
    assert match.title == "Ute"


@pytest.mark.parametrize("name", ["[size=abc]", "{name} %s", "ẞ:★"])
def test_a_name_is_never_read_as_markup(ui, entry, name):
    ui.type(name)
    ui.tap("done", "start")
    assert ui.front.card.prompt.headline == f"{name}'s turn"
    ui.tap("menu", "home", "matches", "delete")
    assert name in ui.front.content


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        ("left left left", "Jnas M|ohr"),
        ("home", "|Jnas Mohr"),
        ("home end", "Jnas Mohr|"),
        ("home delete", "|nas Mohr"),
        ("ctrl+left", "Jnas |Mohr"),
        ("ctrl+backspace", "Jnas |"),
        ("shift+left shift+left backspace", "Jnas Mo|"),
        ("shift+left shift+left shift+right", "Jnas Moh|"),
        ("shift+home right", "Jnas Mohr|"),
        ("ctrl+a left", "|Jnas Mohr"),
        ("home shift+right shift+right right", "Jn|as Mohr"),
        ("ctrl+shift+left ctrl+x home ctrl+v", "Mohr|Jnas "),
        ("ctrl+a ctrl+c end shift+insert", "Jnas MohrJnas Mohr|"),
        ("ctrl+backspace ctrl+z", "Jnas Mohr|"),
        ("ctrl+backspace ctrl+z ctrl+y", "Jnas |"),
    ],
)
def test_the_keys_do_what_they_do_in_every_text_field(ui, entry, keys, result):
    ui.type("Jnas Mohr")
    for key in keys.split():
        ui.press(key)
        ui.wait()
    ui.type("|")
    assert entry.value == result


def test_backspace_takes_all_of_the_name_that_was_there(ui, entry):
    ui.press("backspace")
    assert entry.value == ""


def test_a_tap_places_the_cursor_for_the_keys_on_screen_and_a_drag_selects(ui, entry):
    ui.type("Jnxas")
    field = ui.control("field")
    ui.tap_at((field.x_of(1), field.rect.centre[1]))
    ui.tap("key o")
    assert entry.value == "Jonxas"
    field = ui.control("field")
    ui.drag((field.x_of(3), field.rect.centre[1]), (field.x_of(4), field.rect.centre[1]))
    ui.tap("erase")
    assert entry.value == "Jonas"


def test_the_cursor_stays_in_view_and_in_place_in_a_long_text_and_a_new_layout(ui, entry):
    ui.type("W" * 39)
    ui.press("home", "right")
    ui.resize(480, 800)
    field = ui.control("field")
    assert field.rect.x < field.x_of(0) < field.x_of(1) < field.rect.centre[0]
    ui.type("a")
    ui.press("end")
    assert field.rect.centre[0] < field.x_of(39) < field.x_of(40) < field.rect.right
    assert entry.value == "Wa" + "W" * 38


def test_an_input_method_shows_its_text_and_keeps_the_keys_until_it_is_done(ui, entry):
    ui.type("Zo")
    ui.press("right")
    before = ui.pixels()
    ui.compose("e")
    ui.press("backspace", "enter")
    assert ui.pixels() != before
    assert (ui.front, entry.value) == (entry, "Zo")
    ui.compose("")
    assert ui.pixels() == before
    ui.compose("e")
    ui.type("ë")
    ui.press("enter")
    assert ui.front.plan.seats[0].name == "Zoë"


def test_a_paste_is_cut_at_the_limit_and_keeps_what_follows_the_cursor(ui, entry):
    ui.press("home")
    paste(ui, "x" * 1_000_000)
    assert entry.value == "x" * (NAME_LIMIT - 3) + "Oma"
    assert str(NAME_LIMIT) in ui.toast


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        ("Anna\r\n\tLena\n", "Anna Lena"),
        ("\ufeffUte\u200b\x07\u202e", "Ute"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        *((blank, "") for blank in ("\u200b", "\u3164\u2800", "\u200d \u0301", "\u00a0\n")),
    ],
)
def test_what_would_not_show_is_not_handed_on(ui, pasted, name):
    names = []
    ui.app.stack.open(TextEntry(ui.app, "Name", "", NAME_LIMIT, names.append))
    paste(ui, pasted)
    ui.press("enter")
    assert names == [name]


def test_a_secret_word_can_be_copied_only_while_it_is_shown(ui):
    ui.app.stack.open(TextEntry(ui.app, "Word", "", 20, print, masked=True))
    paste(ui, "Ei")
    ui.type("s")
    ui.press("ctrl+a", "ctrl+c", "end", "ctrl+v", "ctrl+a")
    assert ui.front.value == "EisEi"
    ui.tap("reveal")
    ui.press("ctrl+c", "end", "ctrl+v")
    assert ui.front.value == "EisEiEisEi"


CHORDS = [
    f"{held}{name}"
    for held in ("", "shift+", "ctrl+", "ctrl+shift+")
    for name in ("left", "right", "home", "end", "backspace", "delete", *"acxvyz")
]


@pytest.mark.parametrize("examples", [8, pytest.param(40, marks=pytest.mark.slow)])
def test_no_order_of_keys_breaks_the_field_or_its_limit(ui, examples):
    inputs = st.sampled_from([*CHORDS, "Ab c", " ", "ד", "\u0301"])

    @settings(max_examples=examples, deadline=None, suppress_health_check=list(HealthCheck))
    @given(st.lists(inputs, min_size=10, max_size=40))
    def edit(steps):
        entry = TextEntry(ui.app, "Name", "Oma", 8, print)
        ui.app.stack.open(entry)
        for step in steps:
            (ui.press if step in CHORDS else ui.type)(step)
            assert len(entry.value) <= 8
        ui.press("escape")

    edit()
