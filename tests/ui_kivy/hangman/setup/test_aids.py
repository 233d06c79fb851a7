"""The preset for children, and the aids that each person keeps."""

import pytest

from core.hangman.options import current_options
from core.hangman.shipped import SHORT_WORD
from tests.support.hangman import play_word
from ui_kivy.app.intent import Start
from ui_kivy.hangman.cover import COVER
from ui_kivy.hangman.setup.aids import FOR_CHILDREN, STANDARD
from ui_kivy.hangman.setup.preferences import Preferences


def test_one_tap_sets_all_for_a_child_and_it_is_remembered_for_that_person(launch):
    ui = launch()
    ui.tap("new hangman")
    ui.tap_at(ui.control("lists").row_rect(0).centre)
    ui.tap("preset children", "name", "new", "key a", "done")
    ui.tap("name", "new", "key b", "done")
    assert ui.front.preferences.aids == STANDARD
    ui = launch()
    ui.tap("new hangman", "name", "person A", "start")
    assert current_options(ui.front.match.state) == {
        "list": "en",
        "name": "A",
        **FOR_CHILDREN.options("en"),
    }
    assert len(ui.front.view.slots) <= SHORT_WORD
    secret = launch(Start("hangman", {"word": "Elefant", "misses": 7})).front.view
    assert (secret.balloons, secret.misses) == (True, 7)


@pytest.mark.parametrize("last_player", ["Mai", "Papa"])
def test_a_renamed_child_keeps_its_list_and_aids_whoever_played_last(ui, last_player):
    play_word(ui.app.store, True, name="Mai")
    lists, aids = {"Mai": "de", "Papa": "classic"}, {"Mai": FOR_CHILDREN}
    Preferences(name=last_player, lists=lists, aids_by_name=aids).save(ui.app)
    ui.app.store.people.rename("Mai", "Mia")
    ui.tap("new hangman", "name", "person Mia")
    assert (ui.front.preferences.chosen, ui.front.preferences.aids) == ("de", FOR_CHILDREN)


def test_a_merged_name_does_not_replace_a_persons_own_aids(ui):
    for name in ("Omi", "Oma"):
        play_word(ui.app.store, True, name=name)
    Preferences(name="Omi", aids_by_name={"Oma": FOR_CHILDREN, "Omi": STANDARD}).save(ui.app)
    ui.app.store.people.rename("Omi", "Oma")
    preferences = Preferences.of(ui.app)
    assert (preferences.name, preferences.aids) == ("Oma", FOR_CHILDREN)


def test_a_child_finds_the_last_letter_itself_and_the_next_word_has_the_same_topic_and_aids(ui):
    ui.tap("new hangman", "preset children", "topic food", "start")
    first = ui.front.match
    assert ui.front.view.clue
    ui.tap("hint")
    assert len(ui.front.view.tried) == 1
    ui.type("?" * SHORT_WORD)
    (last,) = first.state.letters - set(first.state.guessed)
    assert ui.control("hint").dimmed
    assert ui.toast == "Only one letter to go. You can find it yourself!"
    ui.type(last)
    assert (ui.front.view.won, ui.toast) == (True, None)
    ui.wait(1)
    ui.tap("next")
    assert current_options(ui.front.match.state) == current_options(first.state)
    assert ui.front.view.topic == "food"


def test_a_list_without_topics_starts_without_the_one_that_was_chosen(ui):
    ui.tap("new hangman", "preset children", "topic food")
    ui.tap_at(ui.control("lists").row_rect(0).centre)
    ui.tap("hints", "start")
    view = ui.front.view
    assert (view.topic, view.hints, view.balloons) == (None, False, True)


def test_only_a_topic_leads_away_from_an_own_list_and_says_so(ui, tmp_path):
    (path := tmp_path / "list.txt").write_text("pen")
    ui.tap("new hangman", "topic animals")
    preferences = ui.front.preferences
    preferences.choose(str(path))
    assert preferences.aids.topic is None
    ui.front.rebuild()
    ui.tap("preset children", "hints", "hints")
    assert (preferences.chosen, preferences.aids) == (str(path), FOR_CHILDREN)
    ui.tap("topic food")
    assert (preferences.chosen, preferences.aids.short) == ("en", True)
    assert ui.toast.startswith("The list is now")


def test_the_home_screen_has_balloons_while_the_last_player_has(ui):
    def tagline():
        return COVER.variant(ui.app.settings.games.get("hangman")).tagline()

    assert tagline() == COVER.tagline()
    ui.tap("new hangman", "balloons")
    assert tagline() == "Find the word, keep the balloons"
    ui.tap("balloons")
    assert tagline() == COVER.tagline()
