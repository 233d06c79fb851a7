"""Hangman's scenes."""

from unittest.mock import patch

from tests.support.scenes.registry import scene
from ui_kivy.hangman.setup.reading import ReadingDialog
from ui_kivy.toolkit.widgets.progress import ProgressDialog


def _guess(ui, word, letters):
    match = ui.app.store.new("hangman", {"word": word})
    ui.app.navigator.play(match)
    ui.type(letters)
    ui.wait(1.5)
    ui.app.store.delete(match.id)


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
def hangman_secret(ui):
    ui.tap("new hangman", "secret")
    ui.type("Geheim")


@scene
def hangman_replay(ui):
    match = ui.app.store.new("hangman", {"word": "Phänomen"})
    for letter in "enixäs":
        match.do(f"guess {letter}")
    ui.app.navigator.replay(match, at_end=True)
    ui.app.store.delete(match.id)


@scene
def file_picker(ui):
    school = ui.app.last_folder = ui.app.folder / "Schule"
    (school / "Klasse 3").mkdir(parents=True, exist_ok=True)
    for name in ("Tiere.txt", "Vokabeln.csv"):
        (school / name).touch()
    ui.tap("new hangman", "add")


@scene
def word_list_progress(ui):
    with patch.object(ProgressDialog, "when_done"):
        dialog = ReadingDialog(ui.app, "Tiere.txt", print)
    dialog.working.result()
    ui.app.stack.open(dialog)
