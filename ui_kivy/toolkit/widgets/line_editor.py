"""Editing one line of text, by Kivy's ``TextInput``. The field that shows it is ``TextField``."""

from collections.abc import Callable
from functools import partial

from kivy.uix.textinput import TextInput

from ui_kivy.toolkit.drawing.direction import reads_leftwards
from ui_kivy.toolkit.drawing.invisibles import typeable
from ui_kivy.toolkit.input.keys import Key

_MIRRORED = {"left": "right", "right": "left"}
# Far more than any field takes, so that a pasted book is not looked through.
_MOST_READ = 10_000


class LineEditor(TextInput):
    """Holds the text with its cursor, selection and undo history, and reaches the clipboard.

    It never takes Kivy's focus, which would switch off the window's text input on leaving.

    Args:
        value: The present text. It starts selected, so typing replaces it.
        limit: The most characters allowed.
        on_limit: Called when something is left out for that reason.

    Attributes:
        first_in_view: How far a field has scrolled. It is kept here, since fields are rebuilt.
    """

    def __init__(self, value: str, limit: int, on_limit: Callable[[], object]) -> None:
        super().__init__(multiline=False, input_filter=self._admitted)
        self.first_in_view = 0
        self._limit = limit
        self._on_limit = on_limit
        self.text = typeable(value)
        self.select_all()

    @property
    def span(self) -> tuple[int, int]:
        """Where the selection begins and ends; with none, the cursor twice."""
        first, last = sorted((self._anchor, self.cursor_col))
        return first, last

    def enter(self, characters: str) -> None:
        """Put text at the cursor, in place of the selection."""
        self.delete_selection()
        self.insert_text(characters)

    def erase(self, way: str = "left", by_word: bool = False) -> None:
        """Remove the selection, or else what lies before ("left") or after the cursor."""
        if self.span[0] == self.span[1]:
            self._move(way, by_word, extend=True)
        self.delete_selection()

    def place_cursor(self, index: int, extend: bool = False) -> None:
        """Put the cursor before a character, and with ``extend`` select up to there."""
        self._select(self._anchor if extend else index, index)

    def select_all(self) -> None:
        """Select everything, with the cursor at the end."""
        self._select(0, len(self.text))

    def select_word(self) -> None:
        """Select the word at the cursor."""
        end = f"{self.text} ".index(" ", self.cursor_col)
        self._select(self.text.rfind(" ", 0, end) + 1, end)

    def key(self, key: Key) -> bool:
        """Move, select, erase, undo, or use the clipboard; return whether the key does so."""
        chord = f"{'ctrl+' * key.ctrl}{'shift+' * key.shift}{key.name}"
        commands: dict[str, Callable[[], object]] = {
            "ctrl+a": self.select_all,
            "ctrl+c": self.copy,
            "ctrl+insert": self.copy,
            "ctrl+x": self.cut,
            "shift+delete": self.cut,
            "ctrl+v": self.paste,
            "shift+insert": self.paste,
            "ctrl+z": partial(self._revisit, self.do_undo),
            "ctrl+y": partial(self._revisit, self.do_redo),
            "ctrl+shift+z": partial(self._revisit, self.do_redo),
        }
        if chord in commands:
            commands[chord]()
        elif key.name in ("backspace", "delete"):
            self.erase("left" if key.name == "backspace" else "right", key.ctrl)
        elif key.name in ("left", "right", "home", "end"):
            way = _MIRRORED.get(key.name, key.name) if reads_leftwards(self.text) else key.name
            self._move(way, key.ctrl, key.shift)
        else:
            return False
        return True

    def on_selection_text(self, *_arguments: object) -> None:
        """Leave X11's selection alone, for which Kivy would start a program each time."""

    @property
    def _anchor(self) -> int:
        """The end of the selection that stays where it is."""
        if not self._selection:
            return int(self.cursor_col)
        return int(self.selection_from + self.selection_to - self.cursor_col)

    def _select(self, anchor: int, cursor: int) -> None:
        self.cursor = cursor, 0
        self.select_text(*sorted((anchor, cursor)))

    def _move(self, way: str, by_word: bool, extend: bool) -> None:
        anchor, (first, last) = self._anchor, self.span
        if first < last and way in _MIRRORED and not (extend or by_word):
            self.place_cursor(first if way == "left" else last)
            return
        self.cancel_selection()
        self.do_cursor_movement(f"cursor_{way}", control=by_word)
        self._select(anchor if extend else self.cursor_col, self.cursor_col)

    def _revisit(self, step: Callable[[], None]) -> None:
        self.cancel_selection()
        step()

    def _admitted(self, characters: str, from_undo: bool) -> str:
        if from_undo:
            return characters
        admitted = typeable(characters[:_MOST_READ])
        if not self.text:
            admitted = admitted.lstrip()
        room = max(0, self._limit - len(self.text))
        if len(admitted) > room:
            self._on_limit()
        return admitted[:room]

    def _trigger_refresh_line_options(self, *_arguments: object) -> None:
        # Kivy does this a frame later, and then sends the cursor to the end.
        self._refresh_line_options()

    def _update_graphics_selection(self) -> None:
        """Draw nothing: Kivy's own look knows neither our scale nor a second font."""
