"""Words that the players bring: a list from a file, or a secret word that is typed."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from core.hangman.letters import MOST_LETTERS
from core.hangman.word_list import WordList
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.support.text import printable
from eventstore.userdata.files import FileStartContext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.aids import STANDARD
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.hangman.setup.reading import read_list
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.text_entry import TextEntry

SUFFIXES = (".txt", ".csv", ".tsv")

_SKIPPED_SHOWN = 4


def add_list(app: AppContext, path: Path) -> None:
    """Make a file the present player's list, and say what was read from it."""
    full_path = FileStartContext().path_of(path)
    # The settings and the match could not hold such a path, so it would be lost again.
    if printable(full_path) != full_path:
        problem = _("{path} has a character that cannot be stored. Rename it.", path=full_path)
        app.errors.report(Refused(problem))
    else:
        read_list(app, full_path, partial(_adopt, app, full_path))


def start_match(app: AppContext, options: Mapping[str, object], seed: int | None = None) -> None:
    """Start a match and show it, after reading its list if that takes a while."""

    def start(outcome: WordList | Refused | None) -> None:
        if isinstance(outcome, Refused):
            raise outcome
        app.navigator.play(app.store.new(GAME, options, seed))

    if "words" in options:
        read_list(app, FileStartContext().path_of(options["words"]), start)
    else:
        start(None)


def ask_secret_word(app: AppContext, name: str) -> None:
    """Let someone type a word unseen, and start a match with it for this player."""
    aids = Preferences.of(app).aids_by_name.get(name, STANDARD)

    def start(word: str) -> None:
        start_match(app, {"word": word, "name": name, **aids.options()})

    title = _("Type a secret word for someone else")
    app.stack.open(TextEntry(app, title, "", 2 * MOST_LETTERS, start, masked=True))


def _adopt(app: AppContext, path: str, outcome: WordList | Refused) -> None:
    if isinstance(outcome, Refused):
        app.errors.report(outcome)
        return
    preferences = Preferences.of(app)
    preferences.choose(path)
    preferences.save(app)
    app.navigator.set_up(GAME, {})
    title = ngettext("{count} word read", "{count} words read", len(outcome.words))
    if report := outcome.report(_SKIPPED_SHOWN):
        app.stack.open(Message(app, title, "\n".join(report)))
    else:
        app.toasts.show(f"{Path(path).name}: {title}")
