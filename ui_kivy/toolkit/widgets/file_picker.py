"""Choosing a file, or a folder, by touch or keyboard."""

from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from core.support.errors import Refused
from core.support.language import _
from ui_kivy.toolkit import folders, theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.rows import Rows

_DRIVES_BUTTON = 130


class FilePicker(Dialog):
    """Browses folders, and hands over the file that is tapped.

    Args:
        host: The window that shows it.
        title: What is asked for.
        suffixes: The kinds of file to list.
        on_choice: Gets the file.
        folder_action: If given, a button with this label chooses the open folder instead.

    Attributes:
        folder: The open folder.
        entries: Its folders, then its files; or the drives.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        suffixes: Collection[str],
        on_choice: Callable[[Path], object],
        folder_action: str = "",
    ) -> None:
        super().__init__(host, focus="choose" if folder_action else "files")
        self._title = title
        self._suffixes = suffixes
        self._on_choice = on_choice
        self._folder_action = folder_action
        self.entries: list[Path] = []
        # Only while they are listed instead of a folder.
        self._drives: dict[Path, str] = {}
        for start in (host.last_folder, Path.home(), Path(Path.home().anchor)):
            self.folder = start
            with suppress(Refused):
                self.entries = folders.listed(start, suffixes)
                break

    def build(self, area: Rect) -> None:
        """Add the usual places, the way up, and the open folder's content."""
        body = self.add_card(area, self._title, 720, 620)
        row, body = body.cut_top(theme.ICON_BUTTON, theme.GAP)
        places = {
            _("Home folder"): Path.home(),
            _("Documents"): user_documents_path(),
            _("Downloads"): user_downloads_path(),
            _("Desktop"): user_desktop_path(),
        }
        root = self.folder.anchor
        found = {label: place for label, place in places.items() if folders.is_folder(place)}
        self.add_buttons(
            row,
            [
                Action(f"place {n}", label, partial(self._enter, place))
                for n, (label, place) in enumerate((found or {root: Path(root)}).items())
            ],
        )
        row, body = body.cut_top(theme.ICON_BUTTON, theme.GAP)
        up, where = row.cut_left(theme.ICON_BUTTON, theme.GAP)
        self.add(Button(up, Action("up", "", self._go_up, icon="shift")))
        if folders.drives() and not self._drives:
            drives, where = where.cut_right(_DRIVES_BUTTON, theme.GAP)
            self.add(Button(drives, Action("drives", _("Drives"), self._show_drives)))
        self.add(Drawing(where, self._draw_path))
        if self._folder_action and not self._drives:
            row, body = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
            choose = Action(
                "choose", self._folder_action, lambda: self._choose(self.folder), "primary"
            )
            self.add_buttons(row, [choose])
        if self.entries:
            self.add(
                Rows(body, "files", len(self.entries), 50, self._draw_entry, on_open=self._open)
            )
        else:
            kinds = ", ".join(self._suffixes)
            self.add(
                Label(
                    body,
                    _("No folders here, and no files ending in {kinds}.", kinds=kinds),
                    theme.DETAIL,
                    "centre",
                )
            )

    def key(self, key: Key) -> bool:
        """Go up with Backspace."""
        if key.name != "backspace":
            return super().key(key)
        self._go_up()
        return True

    def _enter(self, folder: Path) -> None:
        self.entries, self.folder = folders.listed(folder, self._suffixes), folder
        self._drives = {}
        self.rebuild()

    def _go_up(self) -> None:
        if self.folder.parent == self.folder and folders.drives():
            self._show_drives()
        elif not self._drives:
            self._enter(self.folder.parent)

    def _show_drives(self) -> None:
        self._drives = folders.drives()
        self.entries = list(self._drives)
        self.rebuild()

    def _open(self, index: int) -> None:
        if self._drives or folders.is_folder(self.entries[index]):
            self._enter(self.entries[index])
        elif not self._folder_action:
            self._choose(self.entries[index])

    def _choose(self, path: Path) -> None:
        self.host.last_folder = self.folder
        self.host.stack.close(self)
        self._on_choice(path)

    def _draw_path(self, rect: Rect) -> None:
        where = _("Drives") if self._drives else str(self.folder)
        # The end of a path says more than its beginning.
        text.write(text.ending(where, rect.width, theme.DETAIL), rect, theme.DETAIL)

    def _draw_entry(self, index: int, rect: Rect) -> None:
        entry = self.entries[index]
        symbol, name = rect.inset(8, 0).cut_left(32, theme.GAP)
        is_folder = entry in self._drives or folders.is_folder(entry)
        icon(
            "folder" if is_folder else "file",
            symbol.centre,
            12,
            theme.ACCENT if is_folder else theme.MUTED,
        )
        text.write(self._drives.get(entry) or entry.name, name, theme.BODY)
