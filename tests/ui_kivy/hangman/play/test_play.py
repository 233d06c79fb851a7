"""Guessing in the window, and how it compares with the console."""

import io
import sys
from itertools import combinations

import pytest
from kivy.graphics import Canvas

from core.hangman.public_view import PublicView
from spielkiste.cli.main import main
from ui_kivy.app.intent import Resume, Start
from ui_kivy.hangman.board import sounds
from ui_kivy.hangman.board.word import broken_after, draw_word, slot_places
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.rect import Rect


@pytest.fixture
def play(launch):
    return lambda word: launch(Start("hangman", {"word": word}, 1))


@pytest.fixture
def console(tmp_path, monkeypatch):
    def console(letters, *arguments):
        lines = "".join(f"{letter}\n" for letter in letters)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines.encode())))
        assert main(["--data-dir", str(tmp_path), *arguments, "--console"]) == 0

    return console


@pytest.mark.parametrize(
    ("word", "letters"), [("Überraschung", "überaschung"), ("Phänomen", "phänome")]
)
def test_umlauts_are_won_by_taps_alone_and_by_keys_alone(play, word, letters):
    ui = play(word)
    ui.tap(*(f"letter {letter}" for letter in letters))
    assert ui.front.view.won
    ui = play(word)
    ui.type(letters.upper())
    assert ui.front.view.won


def test_a_keyboard_without_umlauts_reaches_them_by_tab(play):
    ui = play("Öl")
    ui.press("enter")
    ui.tab_to("letter ö")
    ui.press("enter")
    assert ui.front.view.tried == {"ö": True}


def test_a_letter_tapped_again_gets_a_reason_and_no_miss(play):
    ui = play("Elefant")
    ui.tap(*["letter x"] * 6)
    assert (ui.front.view.wrong, ui.toast) == (1, "You have already tried X.")


def test_each_miss_draws_one_stroke_and_the_sixth_loses(play):
    ui = play("Ei")
    for count, letter in enumerate("abcdfg", 1):
        ui.type(letter)
        ui.wait(0.1)
        assert count - 1 < ui.front.figure.strokes < count
        ui.wait(0.4)
        assert ui.front.figure.strokes == count
    assert ui.heard == [sounds.MISS] * 5 + [sounds.LOST]


def test_a_win_sounds_and_the_next_word_is_one_tap_away(launch):
    ui = launch(Start("hangman", {"list": "de", "name": "Ada"}))
    first = ui.front.match.state
    ui.type(first.letters)
    assert ui.heard == [sounds.HIT] * (len(first.letters) - 1) + [sounds.WON]
    ui.wait(1)
    ui.tap("next")
    second = ui.front.match.state
    assert (second.name, second.chosen.source, second.guessed) == ("Ada", "de", "")
    assert second.chosen.word != first.chosen.word


def test_giving_up_asks_first_and_shows_the_word(play):
    ui = play("Zebra")
    ui.tap("menu", "give up", "dismiss")
    assert ui.front.view.word is None
    ui.tap("menu", "give up", "confirm")
    assert (ui.front.view.word, ui.heard) == ("Zebra", [sounds.LOST])


@pytest.mark.parametrize("room", [Rect(0, 0, 700, 200), Rect(0, 0, 400, 150)])
def test_the_longest_word_wraps_inside_its_panel(room):
    places = slot_places(room, [None] * 40)
    assert len({place.y for place in places}) > 1
    assert all(room.contains(place.centre) and place.width > 24 for place in places)
    assert not any(a.contains(b.centre) for a, b in combinations(places, 2))


def test_no_screen_writes_a_secret_word_before_the_end(ui, written):
    ui.tap("new hangman", "secret")
    ui.type("Жebra")
    ui.press("enter")
    assert "cannot be played" in ui.toast
    assert ui.front.value == "Жebra"
    ui.press(*["backspace"] * 5)
    ui.type("Zébra")
    ui.press("enter")
    match = ui.front.match
    ui.type("xa")
    ui.tap("menu", "home", "matches")
    ui.app.navigator.replay(match, at_end=True)
    ui.press("home", "right", "right")
    assert "•••••" in written
    assert "é" not in "".join(written)
    ui.app.navigator.play(match)
    ui.tap("menu", "give up", "confirm")
    assert "é" in written


def test_one_script_through_both_views_gives_the_same_events(play, console):
    script = "ex7Eüb?rsachung"
    ui = play("Überraschung")
    ui.type(script)
    console(script, "play", "hangman", "--word", "Überraschung", "--seed", "1")
    first, second = (ui.app.store.load(listed.id) for listed in ui.app.store.matches())
    assert first.state.won
    assert list(first.journal.read()) == list(second.journal.read())


def test_a_match_goes_from_the_console_to_the_window_and_back(ui, launch, console):
    console("zx", "play", "hangman", "--word", "Zebra")
    (listed,) = ui.app.store.matches()
    ui = launch(Resume(listed.id))
    ui.type("eb")
    assert (ui.front.view.pattern, ui.front.figure.strokes) == ("Z e b _ _", 1)
    console("ra", "resume")
    assert ui.app.store.load(listed.id).state.won


@pytest.mark.parametrize(("before", "last"), [("e", "i"), ("abcdf", "g")])
def test_the_last_letter_tapped_twice_says_nothing(play, before, last):
    ui = play("Ei")
    ui.type(before)
    ui.double_tap(f"letter {last}")
    assert ui.front.match.over
    assert ui.toast is None


def test_a_letter_with_alt_or_ctrl_is_no_guess_but_one_made_by_altgr_is(play):
    ui = play("Öl")
    for modifier in ("alt", "ctrl", "meta"):
        ui.strike("x", "x", modifier)
    ui.strike("x", "x", "alt", "shift", text="X")
    assert ui.front.view.tried == {}
    ui.strike("p", "p", "alt", text="ö")
    assert ui.front.view.tried == {"ö": True}


@pytest.mark.parametrize(("middle", "marked"), [(None, [9]), (" ", []), ("-", [])])
def test_only_a_line_that_ends_within_a_word_is_marked(middle, marked):
    slots = [*[None] * 9, middle, *[None] * 10]
    assert broken_after(slot_places(Rect(0, 0, 400, 150), slots), slots) == marked


def test_the_word_follows_its_announcement_and_the_clue_is_in_capitals_too(ui, monkeypatch):
    options = {"word": "pen", "clue": "Großer Stift", "capitals": True, "balloons": True}
    match = ui.app.store.new("hangman", options)
    match.end()
    heights = {}
    for name in ("write", "paragraph"):
        monkeypatch.setattr(text, name, lambda words, rect, *_: heights.update({words: rect.y}))
    with Canvas():
        draw_word(Rect(0, 0, 600, 300), PublicView.of(match.state))
    assert heights["GROßER STIFT"] < heights["The word was:"] < heights["P"]
