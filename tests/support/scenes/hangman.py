"""Hangman's scenes."""

from unittest.mock import patch

from core.support.language import current_language
from tests.support.scenes.registry import PASSING, scene
from ui_kivy.hangman.setup.aids import FOR_CHILDREN
from ui_kivy.hangman.setup.reading import ReadingDialog
from ui_kivy.toolkit.widgets.progress import ProgressDialog

_GIRAFFE_SEEDS = {"de": 34, "en": 95}


def _guess(ui, word, letters, **options):
    _play(ui, ui.app.store.new("hangman", {"word": word, **options}), letters)


def _for_a_child(ui):
    """Return a match whose word is Giraffe."""
    language = current_language()
    options = {**FOR_CHILDREN.options(), "list": language, "topic": "animals"}
    return ui.app.store.new("hangman", options, _GIRAFFE_SEEDS[language])


def _play(ui, match, letters):
    ui.app.navigator.play(match)
    ui.type(letters)
    ui.wait(1.5)
    PASSING.append(match.id)


@scene
def hangman_setup(ui):
    ui.tap("new hangman")


@scene
def hangman_play(ui):
    _guess(ui, "Überraschung", "eiastü")


@scene
def hangman_long_word(ui):
    _guess(ui, "Donaudampfschifffahrts-Gesellschaft Süd", "eafsxyq")


@scene
def hangman_won(ui):
    _guess(ui, "Elefant", "exlfant")


@scene
def hangman_lost(ui):
    _guess(ui, "Straßenbahn", "aexyqwpo")


@scene
def hangman_child_setup(ui):
    with patch.dict(ui.app.settings.games):
        ui.tap("new hangman", "preset children", "topic animals")


@scene
def hangman_child(ui):
    _play(ui, _for_a_child(ui), "eiastor")


@scene
def hangman_child_won(ui):
    _play(ui, _for_a_child(ui), "xy?????e")


@scene
def hangman_child_lost(ui):
    _play(ui, _for_a_child(ui), "abcdehjklmno")


@scene
def hangman_child_replay(ui):
    match = _for_a_child(ui)
    match.do_all(["guess x", "hint", "guess a"])
    ui.app.navigator.replay(match, at_end=True)
    PASSING.append(match.id)


@scene
def hangman_ten_misses(ui):
    clue = "Damit schreibst du in der Schule, und wenn er stumpf ist, kommt er in den Spitzer. " * 2
    _guess(ui, "coloured pencil", "exy", misses=10, clue=clue, hints=True)


@scene
def hangman_secret(ui):
    ui.tap("new hangman", "secret")
    ui.type("Geheim")


@scene
def hangman_replay(ui):
    match = ui.app.store.new("hangman", {"word": "Phänomen"})
    for letter in "enixäs":
        match.do(f"guess {letter}")
    ui.app.navigator.replay(match, at_end=True)
    PASSING.append(match.id)


@scene
def file_picker(ui):
    school = ui.app.last_folder = ui.app.folder / "Schule"
    (school / "Klasse 3").mkdir(parents=True, exist_ok=True)
    for name in ("Tiere.txt", "Vokabeln.csv"):
        (school / name).touch()
    ui.tap("new hangman", "add", "file")


@scene
def word_list_progress(ui):
    with patch.object(ProgressDialog, "when_done"):
        dialog = ReadingDialog(ui.app, "Tiere.txt", lambda _result: None)
    dialog.working.result()
    ui.app.stack.open(dialog)
