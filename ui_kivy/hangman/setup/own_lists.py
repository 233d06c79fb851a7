"""Words that the players bring: a list from a file, or a secret word that is typed."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from core.hangman.letters import MOST_LETTERS
from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import WordList
from core.support.errors import Refused
from core.support.language import _
from core.support.text import printable
from eventstore.userdata.files import FileStartContext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.editor import type_list
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.hangman.setup.preview import preview_list
from ui_kivy.hangman.setup.reading import read_list
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Menu
from ui_kivy.toolkit.widgets.file_picker import FilePicker
from ui_kivy.toolkit.widgets.text_entry import TextEntry

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".dic")


def offer_to_add(app: AppContext) -> None:
    """Ask whether a new list comes from a file or is typed."""
    picker = partial(FilePicker, app, _("Choose a word list"), SUFFIXES, partial(add_list, app))
    actions = [
        Action("file", _("Choose a file…"), lambda: app.stack.open(picker())),
        Action("type", _("Type or paste words…"), partial(type_list, app)),
    ]
    app.stack.open(Menu(app, _("Your own list"), actions))


def add_list(app: AppContext, path: Path) -> None:
    """Show what is read from a file, and offer to make it the present player's list."""
    full_path = FileStartContext().path_of(path)
    # The settings and the match could not hold such a path, so it would be lost again.
    if printable(full_path) != full_path:
        problem = _("{path} has a character that cannot be stored. Rename it.", path=full_path)
        app.errors.report(Refused(problem))
    else:
        preview_list(app, full_path)


def start_match(app: AppContext, options: Mapping[str, object], seed: int | None = None) -> None:
    """Start a match and show it, after reading its list if that takes a while."""

    def start(outcome: WordList | Refused | None) -> None:
        if isinstance(outcome, Refused):
            raise outcome
        app.navigator.play(app.store.new(GAME, options, seed))

    if "words" in options:
        read_list(app, FileStartContext().path_of(options["words"]), start, Reading.of(options))
    else:
        start(None)


def ask_secret_word(app: AppContext, name: str) -> None:
    """Let someone type a word unseen, and start a match with it for this player."""
    aids = Preferences.of(app).aids_of(app.store.people.current().resolve(name))

    def start(word: str) -> None:
        start_match(app, {"word": word, "name": name, **aids.options()})

    title = _("Type a secret word for someone else")
    app.stack.open(TextEntry(app, title, "", 2 * MOST_LETTERS, start, masked=True))
