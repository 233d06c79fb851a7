"""The scenes of adding and typing a word list."""

from core.hangman.reader.reading import AUTOMATIC
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused
from tests.support.scenes.registry import PASSING, scene
from ui_kivy.hangman.setup.editor import ListEditor
from ui_kivy.hangman.setup.preview import ListPreview

_VOCABULARY = (
    "Tschechisch;Deutsch\nřeka;Fluss\nčaj;Tee\n(to) město;Stadt\nR2D2;Roboter\ndům;Haus\n"
    "hotel;Hotel\n"
    "Kolik je hodin?;Wie spät ist es? So fragst du auf der Straße höflich nach der Uhrzeit.\n"
).encode("cp1250")


def _preview(ui, outcome, path="Vokabeln Lektion 3.csv"):
    ui.tap("new hangman")
    ui.app.stack.open(ListPreview(ui.app, path, AUTOMATIC, outcome))


def _editor(ui, clues):
    ui.tap("new hangman")
    ui.app.stack.open(ListEditor(ui.app, ui.app.folder / "lists" / "Freitag.csv", clues))


@scene
def list_source(ui):
    ui.tap("new hangman", "add")


@scene
def list_preview(ui):
    _preview(ui, parse_word_list(_VOCABULARY))


@scene
def list_preview_doubts(ui):
    words = "1. dog Hund\n2. cat Katze\n3. cow.Kuh\n4. hen Huhn\n5. pig Schwein\nViel Erfolg\nEnde"
    _preview(ui, parse_word_list(words.encode()))


@scene
def list_preview_skipped(ui):
    _preview(ui, parse_word_list(_VOCABULARY), str(ui.app.folder / "lists" / "Freitag.csv"))
    ui.choose("tabs", True)


@scene
def list_preview_encodings(ui):
    list_preview(ui)
    ui.tap("encoding")


@scene
def list_preview_refused(ui):
    try:
        parse_word_list("tűr\nkávé".encode("cp1250"))
    except Refused as refusal:
        _preview(ui, refusal)


@scene
def list_editor_empty(ui):
    _editor(ui, {})


@scene
def list_editor(ui):
    _editor(
        ui, {"pencil": "Bleistift", "(to) write": "schreiben", "ruler": "", "T-shirt": "T-Shirt"}
    )


@scene
def hangman_phrase(ui):
    match = ui.app.store.new("hangman", {"word": "(to) write it, please!", "clue": "schreiben"})
    ui.app.navigator.play(match)
    ui.type("te")
    ui.wait(1.5)
    PASSING.append(match.id)
