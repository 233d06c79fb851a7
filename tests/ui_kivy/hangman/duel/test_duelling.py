"""A duel in the window, from its set-up to its end."""

from core.engine.events import NAMELESS
from core.hangman.duel import Standing, guesser_name
from tests.support.hangman import play_word
from ui_kivy.hangman.duel.hand_over import HandOver
from ui_kivy.hangman.duel.screen import DuelScreen
from ui_kivy.hangman.setup.aids import FOR_CHILDREN
from ui_kivy.hangman.setup.preferences import Preferences

OPENING = Standing(("Ada", "Bo"), 2)


def enter(ui, *lines):
    for line in lines:
        ui.type(line)
        ui.press("enter")


def set_word(ui, word, clue=""):
    ui.tap("next")
    enter(ui, word, clue)
    ui.tap("ready")


def guess(ui, letters):
    ui.type(letters)
    ui.wait(0.7, frame=0.35)
    ui.tap("next")


def test_two_people_play_to_the_end_and_again(ui):
    ui.tap("new hangman", "duel", "side 0")
    enter(ui, "Ada")
    ui.tap("side 1")
    enter(ui, "Bo")
    ui.choose("rounds", 1)
    ui.tap("start")
    assert ui.front.announcement == ("Bo sets the word", "Ada, look away!")
    set_word(ui, "Ei", "Hens lay it")
    assert (ui.front.match.state.name, ui.front.view.clue) == ("Ada", "Hens lay it")
    guess(ui, "ei")
    assert ui.front.announcement == ("Ada sets the word", "Bo, look away!")
    set_word(ui, "Öl")
    assert (ui.front.match.state.name, ui.front.view.clue) == ("Bo", None)
    guess(ui, "abcdef")
    assert (ui.front.announcement[0], ui.front.standing.points) == ("Ada wins!", (1, 0))
    ui.tap("next")
    assert (ui.front.announcement[0], ui.front.standing.points) == ("Ada sets the word", (0, 0))


def test_the_word_is_never_written_and_a_bad_word_or_clue_can_be_corrected(ui, written):
    ui.app.stack.open(DuelScreen(ui.app, OPENING))
    ui.tap("next")
    enter(ui, "Zebra7")
    assert "cannot be played" in ui.toast
    ui.press("backspace", "enter")
    enter(ui, "a zebra")
    assert ui.toast == "A clue must not contain its word."
    ui.press(*["backspace"] * 5)
    enter(ui, "horse")
    assert isinstance(ui.front, HandOver)
    ui.type("x")
    ui.tap("ready")
    assert (ui.front.view.clue, ui.front.view.tried) == ("a horse", {})
    assert "•••••" in written
    assert not any("Zebra" in line for line in written)


def test_after_a_restart_between_two_words_the_home_screen_continues_the_duel(launch):
    ui = launch()
    play_word(ui.app.store, True, word="Ei", **OPENING.options())
    ui.app.store.people.rename("Ada", "Ida")
    ui = launch()
    ui.tap("resume 0", "next")
    assert (ui.front.announcement[0], ui.front.standing.points) == ("Ida sets the word", (1, 0))


def test_the_set_up_continues_a_duel_that_other_words_have_interrupted(ui):
    match = play_word(ui.app.store, True, word="Ei", **OPENING.options())
    play_word(ui.app.store, True)
    ui.tap("new hangman", "duel", "resume")
    assert ui.front.match.id == match.id


def test_a_child_keeps_its_aids_but_gets_no_hints(ui):
    Preferences(aids_by_name={"Ada": FOR_CHILDREN}).save(ui.app)
    ui.app.stack.open(DuelScreen(ui.app, OPENING))
    set_word(ui, "Ei")
    chosen = ui.front.match.state.chosen
    assert (chosen.misses, chosen.balloons, chosen.hints) == (10, True, False)
    guess(ui, "ei")
    set_word(ui, "Öl")
    assert ui.front.match.state.chosen.misses == 6


def test_a_side_without_a_name_is_an_animal_and_does_not_become_the_last_player(ui):
    ui.app.navigator.play(play_word(ui.app.store, None, list="en", name="Mia"))
    ui.app.stack.open(DuelScreen(ui.app, Standing(("Mia", NAMELESS), 1, (True,))))
    set_word(ui, "Ei")
    assert guesser_name(ui.front.match.state, NAMELESS) == "Cat"
    assert Preferences.of(ui.app).name == "Mia"


def test_a_word_that_is_typed_straight_away_keeps_all_its_letters(ui):
    ui.app.stack.open(DuelScreen(ui.app, OPENING))
    ui.type("ice cream")
    assert ui.front.value == "ice cream"
