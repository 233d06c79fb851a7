"""Entering a name or a title, with the physical keyboard or the one on screen."""

from collections.abc import Callable, Sequence
from functools import partial

from core.support.errors import Refused
from core.support.language import _, current_language
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes, text
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import DIRECTIONS, Key
from ui_kivy.toolkit.widgets.button import Action, Button, Look, button_width
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing
from ui_kivy.toolkit.widgets.layer import Host

_KEY_ROWS = {
    "de": ("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm-"),
    "en": ("1234567890ß", "qwertyuiopü", "asdfghjklöä", "zxcvbnm-"),
}
_COLUMNS = 11
_KEY_GAP = 6
_FIELD_STYLE = theme.Style(26)


class TextEntry(Dialog):
    """Asks for one line of text.

    Args:
        host: The window that shows it.
        title: What is asked for.
        value: The present text. It starts selected, so typing replaces it.
        limit: The most characters allowed.
        on_done: Gets the text, stripped. If it raises Refused, the dialog stays open.
        suggestions: Texts that one tap enters.
        masked: Whether dots are shown in place of the text.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        value: str,
        limit: int,
        on_done: Callable[[str], object],
        suggestions: Sequence[str] = (),
        masked: bool = False,
    ) -> None:
        super().__init__(host, focus="done")
        self.value = value
        self._title = title
        self._limit = limit
        self._on_done = on_done
        self._suggestions = suggestions
        self._masked = masked
        self._revealed = False
        self._selected = bool(value)
        self._capital = True

    def build(self, area: Rect) -> None:
        """Add the field, the suggestions and the keys."""
        suggestions = theme.ICON_BUTTON + theme.GAP if self._suggestions else 0
        body = self.add_card(area, self._title, 760, 60 + theme.GAP + suggestions + 5 * 62)
        field, body = body.cut_top(60, theme.GAP)
        if self._masked:
            corner, field = field.cut_right(140, theme.GAP)
            label = _("Hide") if self._revealed else _("Show")
            self.add(Button(corner, Action("reveal", label, self._toggle_reveal)))
        self._field = self.add(Drawing(field, self._draw_field))
        if self._suggestions:
            row, body = body.cut_top(theme.ICON_BUTTON, theme.GAP)
            self._add_suggestions(row)
        self._add_keys(body)

    def typed(self, characters: str) -> None:
        """Take text from the physical keyboard."""
        self.move_focus("done")
        self._enter(characters)

    def key(self, key: Key) -> bool:
        """Handle Backspace; Space is text here, and arrives as such."""
        if key.name in ("backspace", "delete"):
            self._erase()
            return True
        return (key.name in ("enter", "tab") or key.name in DIRECTIONS) and super().key(key)

    def _add_suggestions(self, row: Rect) -> None:
        for suggestion in self._suggestions:
            width = min(button_width(suggestion), 240)
            if width <= row.width:
                cell, row = row.cut_left(width, 8)
                choose = partial(self._on_done, suggestion)
                chip = Button(cell, self.closing(Action(f"use {suggestion}", suggestion, choose)))
                chip.radius = cell.height / 2
                self.add(chip)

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
            self._on_done(self.value.strip())
        except Refused:
            # The text is still here to be corrected.
            self.host.stack.open(self)
            raise

    def _toggle_reveal(self) -> None:
        self._revealed, self.focus = not self._revealed, "reveal"
        self.rebuild()

    def _enter(self, characters: str) -> None:
        value = ("" if self._selected else self.value) + characters
        if len(value) > self._limit:
            self.host.toasts.show(_("That is the limit: {limit} characters.", limit=self._limit))
        self._change(value[: self._limit].lstrip())

    def _erase(self) -> None:
        self._change(self.value[:-1])

    def _change(self, value: str) -> None:
        self.value, self._selected = value, False
        if self._capital == (not value or value[-1] in " -"):
            self._field.redraw()
        else:
            self._shift()

    def _shift(self) -> None:
        self._capital = not self._capital
        self.rebuild()

    def _draw_field(self, rect: Rect) -> None:
        shapes.rounded_rect(rect, theme.RADIUS, theme.BACKGROUND)
        shapes.frame(rect, theme.RADIUS, 2, theme.ACCENT)
        room = rect.inset(theme.PADDING, 13)
        tail = "•" * len(self.value) if self._masked and not self._revealed else self.value
        while text.width_of(tail, _FIELD_STYLE) > room.width - 6:
            tail = tail[1:]
        written, rest = room.cut_left(text.width_of(tail, _FIELD_STYLE), 2)
        if self._selected:
            shapes.rounded_rect(written.inset(-3, 0), 4, theme.faded(theme.ACCENT, 0.3))
        else:
            shapes.block(rest.cut_left(2)[0], theme.ACCENT)
        text.write(tail, room, _FIELD_STYLE)
