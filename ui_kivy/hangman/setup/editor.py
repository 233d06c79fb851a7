"""Typing or pasting the words of a list. Every change is saved at once."""

from functools import partial
from pathlib import Path

from core.hangman.clues import CLUE_LIMIT
from core.hangman.letters import MOST_CHARACTERS
from core.hangman.reader.typed_list import clues_in, file_of, list_word, swapped
from core.hangman.reader.word_list import parse_word_list
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.support.text import printable
from eventstore.userdata.files import FileStartContext
from eventstore.userdata.typed_lists import (
    NAME_LIMIT,
    rename_typed_list,
    save_typed_list,
    typed_list_path,
    unused_list_path,
)
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.list_rows import ROW_HEIGHT, clue_remark, draw_entry
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Dialog, Menu, Message
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.rows import Rows
from ui_kivy.toolkit.widgets.text_entry import TextEntry

# Such a list is read and written on the drawing thread.
_SIZE_LIMIT = 1024 * 1024
_MOST_PASTED = 50_000
_REPORT_LINES = 4


def type_list(app: AppContext) -> None:
    """Open a new, empty list under a name that can be changed there."""
    edit_list(app, str(unused_list_path(app.folder, _("My list"))))


def edit_list(app: AppContext, path: str) -> None:
    """Open a typed list, or raise Refused if its file cannot be read."""
    app.stack.open(ListEditor(app, Path(path), _clues_of(Path(path))))


def _clues_of(path: Path) -> dict[str, str]:
    return clues_in(FileStartContext().read_file(str(path), _SIZE_LIMIT) if path.exists() else b"")


class ListEditor(Dialog):
    """The words of a typed list. Closing it makes the list the present player's.

    Attributes:
        clues: Each word's clue, which may be empty, in the list's order.
    """

    def __init__(self, app: AppContext, path: Path, clues: dict[str, str]) -> None:
        super().__init__(app, focus="type")
        self.clues = clues
        self._app = app
        self._path = path
        self._latest = ""
        self._is_new = not path.exists()

    def build(self, area: Rect) -> None:
        """Add the words and the buttons."""
        words = list(self.clues)
        count = ngettext("{count} word", "{count} words", len(words))
        body = self.add_card(area, f"{self._path.stem} · {count}", 720, 560)
        row, body = body.cut_bottom(theme.BUTTON_HEIGHT, 8)
        tools, body = body.cut_top(theme.BUTTON_HEIGHT, 8)
        rename, swap = tools.columns(2, theme.GAP)
        self.add(Button(rename, Action("rename", _("Name the list"), self._ask_name)))
        has_clues = any(self.clues.values())
        self.add(Button(swap, Action("swap", _("Swap"), self._swap), dimmed=not has_clues))

        def draw(index: int, rect: Rect) -> None:
            word, clue = printable(words[index]), printable(self.clues[words[index]])
            draw_entry(rect, word, clue_remark(word, clue) or clue)

        if words:
            rows = Rows(
                body, "entries", len(words), ROW_HEIGHT, draw, on_open=lambda i: self._ask(words[i])
            )
            self.add(rows).select(words.index(self._latest) if self._latest in words else None)
        else:
            note = _(
                "Type the words one by one, each with a clue if you like. "
                "Or copy a list or a table somewhere else, and paste it here."
            )
            self.add(Label(body.centred(440, body.height), note, theme.DETAIL, "centre"))
        actions = [
            Action("type", _("Type words"), self._type_next),
            Action("paste", _("Paste"), self._paste),
            Action("done", _("Done"), self.go_back, "primary"),
        ]
        self.add_buttons(row, actions)

    def key(self, key: Key) -> bool:
        """Paste on Ctrl+V."""
        if key.ctrl and key.name == "v":
            self._paste()
            return True
        return super().key(key)

    def go_back(self) -> None:
        """Return to the set-up screen, which shows the list unless nothing was ever saved."""
        if not self.clues and not self._latest:
            super().go_back()
            return
        path, preferences = str(self._path), Preferences.of(self._app)
        preferences.use(path, preferences.reading_of(path), any(self.clues.values()))
        preferences.save(self._app)
        self._app.navigator.set_up(GAME, {})

    def _ask_name(self) -> None:
        title, name = _("Name of the list"), self._path.stem
        ask = partial(
            self._app.stack.open, TextEntry(self._app, title, name, NAME_LIMIT, self._rename)
        )
        if self._is_new:
            ask()
        else:
            # Matches know a list by its path.
            warning = _("Under a new name, the practice of this list starts afresh.")
            action = Action("rename", _("Name the list"), ask, "primary")
            self._app.stack.open(Message(self._app, title, warning, action))

    def _rename(self, name: str) -> None:
        """Move the list's file. While it has none, the name of another list opens that one."""
        path = typed_list_path(self._app.folder, name)
        if self._path.exists():
            rename_typed_list(self._path, path)
            preferences = Preferences.of(self._app)
            preferences.move(str(self._path), str(path))
            preferences.save(self._app)
        else:
            self.clues, self._is_new = _clues_of(path), not path.exists()
        self._path = path
        self.rebuild()

    def _swap(self) -> None:
        if not any(self.clues.values()):
            raise Refused(_("Only words that have a clue can be swapped."))
        turned, stayed = swapped(self.clues)
        self._save(turned, next(iter(stayed or turned)))
        # The words are now asked as they stand here, whichever way round they were read before.
        preferences = Preferences.of(self._app)
        preferences.readings.pop(str(self._path), None)
        preferences.save(self._app)
        if stayed:
            title = ngettext("{count} word not swapped", "{count} words not swapped", len(stayed))
            cause = _("The clue is missing, cannot be played, or is already a word of the list:")
            shown = ", ".join(stayed[:_REPORT_LINES]) + " …" * (len(stayed) > _REPORT_LINES)
            self._app.stack.open(Message(self._app, title, f"{cause}\n{printable(shown)}"))

    def _type_next(self) -> None:
        """Ask for word after word, each with its clue, until none is given."""

        def add(typed: str) -> None:
            if typed:
                word = self._new(typed)
                self._save({**self.clues, word: ""}, word)
                self._ask_clue(word, go_on=True)

        title = _("Word {number} (empty to finish)", number=len(self.clues) + 1)
        self._app.stack.open(TextEntry(self._app, title, "", MOST_CHARACTERS, add))

    def _ask(self, word: str) -> None:
        without = {other: clue for other, clue in self.clues.items() if other != word}
        actions = [
            Action("word", _("Change the word"), partial(self._ask_word, word)),
            Action("clue", _("Change the clue"), partial(self._ask_clue, word)),
            Action("remove", _("Remove the word"), partial(self._save, without, word), "danger"),
        ]
        self._app.stack.open(Menu(self._app, printable(word), actions))

    def _ask_word(self, old: str) -> None:
        def change(typed: str) -> None:
            new = self._new(typed, old)
            self._save({new if one == old else one: clue for one, clue in self.clues.items()}, new)

        title = _("Change the word")
        self._app.stack.open(TextEntry(self._app, title, old, MOST_CHARACTERS, change))

    def _ask_clue(self, word: str, go_on: bool = False) -> None:
        def change(clue: str) -> None:
            self._save({**self.clues, word: clue}, word)
            if go_on:
                self._type_next()

        title = _("Clue for “{word}”, if you like", word=word)
        self._app.stack.open(TextEntry(self._app, title, self.clues[word], CLUE_LIMIT, change))

    def _new(self, typed: str, replacing: str = "") -> str:
        word = list_word(typed)
        if any(word.lower() == other.lower() for other in self.clues if other != replacing):
            raise Refused(_("“{word}” is already in the list.", word=word))
        return word

    def _paste(self) -> None:
        # Late, because the first frame does not need the clipboard.
        from kivy.core.clipboard import Clipboard

        pasted = Clipboard.paste() or ""
        if not pasted.strip():
            raise Refused(_("There is no text to paste. Copy your words first."))
        if len(pasted) > _MOST_PASTED:
            raise Refused(_("That is too much to paste. Save it as a file, and add that."))
        found = parse_word_list(pasted.encode(errors="replace"))
        known = {word.lower() for word in self.clues}
        pairs = zip(found.words, found.clues, strict=True)
        added = {word: clue for word, clue in pairs if word.lower() not in known}
        self._save(self.clues | added, next(iter(added), self._latest))
        title = ngettext("{count} word added", "{count} words added", len(added))
        if report := found.report(_REPORT_LINES):
            self._app.stack.open(Message(self._app, title, "\n".join(report)))
        else:
            self._app.toasts.show(title)

    def _save(self, clues: dict[str, str], latest: str) -> None:
        content = file_of(clues)
        if len(content) > _SIZE_LIMIT:
            raise Refused(_("This list is full. Begin another."))
        save_typed_list(self._path, content)
        self.clues, self._latest = clues, latest
        # At once, so that the list is offered again even if the window is closed now.
        preferences = Preferences.of(self._app)
        preferences.choose(str(self._path))
        preferences.save(self._app)
        self.rebuild()
