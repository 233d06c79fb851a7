"""Entering a name or a title, with the physical keyboard or the one on screen."""

from collections.abc import Callable
from functools import partial

from core.support.errors import Refused
from core.support.language import _, current_language
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing.invisibles import tidied
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key
from ui_kivy.toolkit.widgets.button import Action, Button, Look
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.text_field import TextField
from ui_kivy.toolkit.window import place_input_method

_KEY_ROWS = {
    "de": ("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm-"),
    "en": ("1234567890ß", "qwertyuiopü", "asdfghjklöä", "zxcvbnm-"),
}
_COLUMNS = 11
_KEY_GAP = 6


class TextEntry(Dialog):
    """Asks for one line of text.

    Args:
        host: The window that shows it.
        title: What is asked for.
        value: The present text. It starts selected, so typing replaces it.
        limit: The most characters allowed.
        on_done: Gets the text, tidied. If it raises Refused, the dialog stays open.
        masked: Whether dots are shown in place of the text.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        value: str,
        limit: int,
        on_done: Callable[[str], object],
        masked: bool = False,
    ) -> None:
        # Late, because the first frame does not need Kivy's text input.
        from ui_kivy.toolkit.widgets.line_editor import LineEditor

        super().__init__(host, focus="field")
        self._editor = LineEditor(value, limit, self._say_limit)
        self._title = title
        self._limit = limit
        self._on_done = on_done
        self._masked = masked
        self._capital = True
        self._conceal(masked)

    @property
    def value(self) -> str:
        """The text as it stands."""
        return str(self._editor.text)

    def build(self, area: Rect) -> None:
        """Add the field and the keys."""
        body = self.add_card(area, self._title, 760, 60 + theme.GAP + 5 * 62)
        field, body = body.cut_top(60, theme.GAP)
        if self._masked:
            corner, field = field.cut_right(140, theme.GAP)
            label = _("Show") if self._editor.password else _("Hide")
            self.add(Button(corner, Action("reveal", label, self._toggle_reveal)))
        self._field = self.add(TextField(field, self._editor))
        place_input_method(field)
        self._add_keys(body)

    def typed(self, characters: str) -> None:
        """Take text from the physical keyboard."""
        self.move_focus("field")
        self._enter(characters)

    def composing(self, characters: str) -> None:
        """Show what an input method has so far."""
        self._field.unfinished = characters
        self._field.redraw()

    def lost_focus(self) -> None:
        """Drop what an input method has left unfinished."""
        self.composing("")

    def key(self, key: Key) -> bool:
        """Edit, finish or move the focus. Space is text here, and arrives as such."""
        if self._field.unfinished:
            # The keys belong to the input method for now.
            return True
        in_field = self.focused_control() is self._field
        if key.name == "enter" and in_field:
            if not key.repeat:
                self._finish()
        elif (in_field or key.name not in DIRECTIONS) and self._editor.key(key):
            self.move_focus("field")
            self._show_change()
        else:
            return key.name != "space" and super().key(key)
        return True

    def _add_keys(self, body: Rect) -> None:
        *rows, last_row = body.rows(5, _KEY_GAP)
        for letters, row in zip(_KEY_ROWS[current_language()], rows, strict=True):
            cells = row.columns(_COLUMNS, _KEY_GAP)
            if len(letters) < _COLUMNS:
                look: Look = "primary" if self._capital else "plain"
                self.add(Button(cells.pop(0), Action("shift", "", self._shift, look, "shift")))
                erase = row.cut_right(row.right - cells[len(letters)].x)[0]
                self.add(Button(erase, Action("erase", "", self._erase, icon="backspace")))
            for letter, cell in zip(letters, cells, strict=False):
                shown = letter.upper() if self._capital and letter != "ß" else letter
                self.add(Button(cell, Action(f"key {letter}", shown, partial(self._enter, shown))))
        done, space = last_row.cut_right(last_row.width * 0.3, _KEY_GAP)
        self.add(Button(space, Action("key space", _("Space"), partial(self._enter, " "))))
        self.add(Button(done, Action("done", _("Done"), self._finish, "primary")))

    def _finish(self) -> None:
        self.host.stack.close(self)
        try:
            self._on_done(tidied(self.value))
        except Refused:
            # The text is still here to be corrected.
            self.host.stack.open(self)
            raise

    def _toggle_reveal(self) -> None:
        self._conceal(not self._editor.password)
        self.focus = "reveal"
        self.rebuild()

    def _conceal(self, concealed: bool) -> None:
        self._editor.password, self._editor.allow_copy = concealed, not concealed
        # What Ctrl+C would copy is worked out when it is selected.
        self._editor.place_cursor(self._editor.cursor_col, extend=True)

    def _say_limit(self) -> None:
        self.host.toasts.show(_("That is the limit: {limit} characters.", limit=self._limit))

    def _enter(self, characters: str) -> None:
        self._field.unfinished = ""
        self._editor.enter(characters)
        self._show_change()

    def _erase(self) -> None:
        self._editor.erase()
        self._show_change()

    def _show_change(self) -> None:
        before = self.value[: self._editor.span[0]]
        if self._capital != (not before or before[-1] in " -"):
            self._shift()
        self._field.redraw()

    def _shift(self) -> None:
        self._capital = not self._capital
        self.rebuild()
