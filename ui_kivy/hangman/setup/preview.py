"""Shows what is read from a list, and lets its columns, heading and encoding be corrected."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from core.hangman.clues import safe_clue
from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import WordList
from core.support.code_pages import encoding_name
from core.support.errors import Refused
from core.support.language import N_, _, ngettext
from core.support.text import printable
from eventstore.userdata.typed_lists import is_typed_list
from ui_kivy.context.app_context import AppContext
from ui_kivy.hangman.setup.editor import edit_list
from ui_kivy.hangman.setup.list_names import list_name
from ui_kivy.hangman.setup.list_rows import ROW_HEIGHT, clue_remark, draw_entry
from ui_kivy.hangman.setup.preferences import GAME, Preferences
from ui_kivy.hangman.setup.reading import read_list
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action, Button, Tile
from ui_kivy.toolkit.widgets.choices import Choice
from ui_kivy.toolkit.widgets.dialog import Dialog, Menu
from ui_kivy.toolkit.widgets.element import Label
from ui_kivy.toolkit.widgets.rows import Rows

_ENCODINGS = {
    "utf-8": N_("Unicode (UTF-8)"),
    "cp1252": N_("Western European"),
    "cp1250": N_("Central European"),
    "cp1254": N_("Turkish"),
    "cp1257": N_("Baltic"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
    "cp850": N_("DOS"),
    "mac-roman": N_("Old Mac"),
}
# With "Automatic", that is what a menu has room for in the smallest window.
_MOST_CHOICES = 9


class _Setting(NamedTuple):
    """One of a reading's options: its title, the value in force, and a label for each choice."""

    option: str
    title: str
    value: object
    choices: Mapping[object, str]


def preview_list(app: AppContext, path: str) -> None:
    """Read a file as it was read the last time, and show the outcome."""
    reading = Preferences.of(app).reading_of(path)

    def show(outcome: WordList | Refused) -> None:
        app.stack.open(ListPreview(app, path, reading, outcome))

    read_list(app, path, show, reading)


class ListPreview(Dialog):
    """Nothing is remembered until the list is accepted.

    Attributes:
        reading: The corrections so far.
        outcome: What the file gives with them.
    """

    def __init__(
        self, app: AppContext, path: str, reading: Reading, outcome: WordList | Refused
    ) -> None:
        super().__init__(app, focus="use")
        self._app = app
        self._path = path
        self._last_found: WordList | None = None
        self._take(reading, outcome)

    def build(self, area: Rect) -> None:
        """Add the settings, what was read, and the buttons."""
        body = self.add_card(area, list_name(self._path), 860, 640)
        settings, body = body.cut_top(56 if area.is_wide else 120, 8)
        self._add_settings(settings.columns(4, 8) if area.is_wide else settings.grid(2, 2, 8))
        row, body = body.cut_bottom(theme.BUTTON_HEIGHT, 8)
        use, row = row.cut_right(row.width * (0.27 if area.is_wide else 0.5), 8)
        swap, tabs = row.cut_right(row.width * 0.3 if area.is_wide else row.width, 8)
        if not area.is_wide:
            tabs, body = body.cut_bottom(theme.BUTTON_HEIGHT, 8)
        if not is_typed_list(self._app.folder, Path(self._path)):
            note, body = body.cut_bottom(24 if area.is_wide else 40, 4)
            advice = _("To change the words themselves, change the file and save it.")
            self.add(Label(note.inset(theme.GAP, 0), advice, theme.SMALL))
        found = self.outcome
        if isinstance(found, Refused):
            cause = str(found).removeprefix(f"{self._path}: ")
            self.add(Label(body.inset(theme.GAP), cause, theme.BODY.coloured(theme.BAD), "centre"))
        else:
            self._add_entries(body, tabs, found)
            if found.layout.clue_column:
                self.add(Button(swap, Action("swap", _("Swap"), partial(self._swap, found))))
        accept = Action("use", _("Use this list"), self._use, "primary")
        self.add(Button(use, accept, dimmed=isinstance(found, Refused)))

    def _add_settings(self, cells: list[Rect]) -> None:
        settings = self._settings()
        if is_typed_list(self._app.folder, Path(self._path)):
            # Its heading and encoding are our own.
            del settings[2:]
            change = Action("edit", _("Change words"), partial(edit_list, self._app, self._path))
            self.add(Button(cells[2]._replace(width=cells[3].right - cells[2].x), change))
        for cell, setting in zip(cells, settings, strict=False):
            action = Action(setting.option, setting.title, partial(self._ask, setting))
            self.add(Tile(cell, action, partial(_draw_setting, setting)))

    def _add_entries(self, rect: Rect, tabs: Rect, found: WordList) -> None:
        words = ngettext("{count} word", "{count} words", len(found.words))
        if found.skipped:
            skipped = ngettext("{count} skipped", "{count} skipped", found.skipped_count)
            self.add(Choice(tabs, "tabs", {False: words, True: skipped}, self._skipped, self._show))
        else:
            self.add(Label(tabs.inset(theme.GAP, 0), words, theme.HEADING))
        draw: Callable[[WordList, int, Rect], None] = _draw_skipped if self._skipped else _draw_word
        count = len(found.skipped) if self._skipped else len(found.doubts) + len(found.words)
        self.add(Rows(rect, "entries", count, ROW_HEIGHT, partial(draw, found)))

    def _settings(self) -> list[_Setting]:
        """Return them as the file was read. After a refusal, the earlier choices still help."""
        found, in_force = self._last_found, self.reading
        columns: dict[object, str] = {}
        headings: dict[object, str] = {0: _("No heading")}
        if found:
            columns |= {n: printable(f"{n}: {name}") for n, name in found.layout.names.items()}
            for line, cells in found.layout.first_rows:
                headings[line] = printable(f"{line}: {', '.join(filter(None, cells))[:80]}")
        if found and found is self.outcome:
            layout = found.layout
            in_force = Reading(layout.column, layout.clue_column, layout.heading, found.encoding)
        encodings: dict[object, str] = {codec: _(name) for codec, name in _ENCODINGS.items()}
        settings = [
            _Setting("column", _("Words"), in_force.column, columns),
            _Setting("clue_column", _("Clues"), in_force.clue_column, columns),
            _Setting("heading", _("Heading"), in_force.heading, headings),
            _Setting("encoding", _("Encoding"), in_force.encoding, encodings),
        ]
        return settings[:3] if found and found.encoding is None else settings

    def _ask(self, setting: _Setting) -> None:
        choices = [(None, _("Automatic")), *list(setting.choices.items())[:_MOST_CHOICES]]
        actions = [
            Action(
                f"choose {value}",
                label,
                partial(self._correct, setting.option, value),
                "primary" if value is not None and value == setting.value else "plain",
            )
            for value, label in choices
        ]
        self._app.stack.open(Menu(self._app, setting.title, actions))

    def _correct(self, option: str, value: object) -> None:
        options = {**self.reading.options, option: value}
        # The other of the two columns gives way, and a column's name goes with its heading.
        for other in {"column", "clue_column"} - {option}:
            chosen = options.get(other)
            if isinstance(chosen, str) or (option.endswith("column") and chosen == value):
                options.pop(other, None)
        self._read(Reading.of(options))

    def _swap(self, found: WordList) -> None:
        layout = found.layout
        self._read(self.reading._replace(column=layout.clue_column, clue_column=layout.column))

    def _read(self, reading: Reading) -> None:
        def show(outcome: WordList | Refused) -> None:
            self._take(reading, outcome)
            self.rebuild()

        read_list(self._app, self._path, show, reading)

    def _take(self, reading: Reading, outcome: WordList | Refused) -> None:
        self.reading, self.outcome, self._skipped = reading, outcome, False
        if not isinstance(outcome, Refused):
            self._last_found = outcome

    def _show(self, skipped: bool) -> None:
        self._skipped, self.focus = skipped, "tabs"
        self.rebuild()

    def _use(self) -> None:
        if isinstance(self.outcome, Refused):
            raise Refused(_("Correct how the list is read, or choose another file."))
        app, preferences = self._app, Preferences.of(self._app)
        preferences.use(self._path, self.reading, self.outcome.layout.clue_column is not None)
        preferences.save(app)
        # Files that were dropped together each have their turn.
        waiting = [one for one in app.stack.layers if isinstance(one, ListPreview) and one != self]
        app.navigator.set_up(GAME, {})
        for preview in waiting:
            app.stack.open(preview)


def _draw_setting(setting: _Setting, rect: Rect) -> None:
    arrow, words = rect.inset(theme.GAP, 5).cut_right(14, 4)
    title, value = words.cut_top(20)
    other = encoding_name(str(setting.value)) if setting.value else "–"
    label = setting.choices.get(setting.value, other)
    if setting.option == "heading" and setting.value:
        # The line's text fits only into the menu.
        label = _("Line {line}", line=setting.value)
    text.write(setting.title, title, theme.SMALL)
    text.write(label, value, theme.LABEL)
    icon("down", arrow.centre, 8, theme.MUTED)


def _draw_word(found: WordList, index: int, rect: Rect) -> None:
    """Draw a word with the clue that a match would show. The doubts come first."""
    if index < len(found.doubts):
        shapes.rounded_rect(rect.inset(0, 2), theme.RADIUS, theme.faded(theme.ACCENT, 0.14))
        doubt = str(found.doubts[index])
        text.paragraph(doubt, rect.inset(theme.GAP, 3), theme.SMALL.coloured(theme.ACCENT))
    else:
        word = found.words[index - len(found.doubts)]
        clue = found.clue_of(word) or ""
        draw_entry(rect, word, safe_clue(word, clue) or clue_remark(word, clue) or "")


def _draw_skipped(found: WordList, index: int, rect: Rect) -> None:
    skipped = found.skipped[index]
    remark = _("Line {line}: {reason}", line=skipped.line, reason=skipped.reason)
    draw_entry(rect, printable(skipped.entry), remark, theme.BAD)
