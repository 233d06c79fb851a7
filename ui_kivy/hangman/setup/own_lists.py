"""Words that the players bring: a list from a file, or a secret word that is typed."""

from pathlib import Path

from core.hangman.letters import MOST_LETTERS
from core.hangman.word_list import read_word_list
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.support.text import printable
from eventstore.userdata.files import FileStartContext
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.text_entry import TextEntry

SUFFIXES = (".txt", ".csv", ".tsv")

_SKIPPED_SHOWN = 4


def add_list(app: AppContext, path: Path) -> None:
    """Make a file the present player's list, and say what was read from it."""
    files = FileStartContext()
    full_path = files.path_of(path)
    try:
        # The settings and the match could not hold such a path, so it would be lost again.
        if (shown := printable(full_path)) != full_path:
            raise Refused(_("{path} has a character that cannot be stored. Rename it.", path=shown))
        words, skipped = read_word_list(full_path, files)
    except Refused as refusal:
        app.errors.report(refusal)
        return
    preferences = Preferences.of(app)
    preferences.choose(full_path)
    preferences.save(app)
    app.navigator.set_up(GAME, {})
    title = ngettext("{count} word read", "{count} words read", len(words))
    if not skipped:
        app.toasts.show(f"{path.name}: {title}")
        return
    report = [printable(str(entry)) for entry in skipped[:_SKIPPED_SHOWN]]
    if more := len(skipped[_SKIPPED_SHOWN:]):
        report.append(ngettext("And {count} more entry.", "And {count} more entries.", more))
    app.stack.open(Message(app, title, "\n".join(report)))


def ask_secret_word(app: AppContext, name: str) -> None:
    """Let someone type a word unseen, and start a match with it for this player."""

    def start(word: str) -> None:
        app.navigator.play(app.store.new(GAME, {"word": word, "name": name}))

    title = _("Type a secret word for someone else")
    app.stack.open(TextEntry(app, title, "", 2 * MOST_LETTERS, start, masked=True))
