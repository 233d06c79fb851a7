"""Choosing a file, or a folder, by touch or keyboard."""

import os
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from core.support.errors import Refused
from core.support.language import _
from core.support.text import printable
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import text
from ui_kivy.toolkit.drawing.icons import icon
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.input.keys import Key
from ui_kivy.toolkit.widgets.button import Action, Button
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing, Label
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.rows import Rows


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
        entries: Its folders, then its files.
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
        for start in (host.last_folder, Path.home(), Path(Path.home().anchor)):
            self.folder = start
            with suppress(Refused):
                self.entries = self._listed(start)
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
        found = {label: place for label, place in places.items() if _is_folder(place)}
        self.add_buttons(
            row,
            [
                Action(f"place {n}", label, partial(self._enter, place))
                for n, (label, place) in enumerate((found or {root: Path(root)}).items())
            ],
        )
        row, body = body.cut_top(theme.ICON_BUTTON, theme.GAP)
        up, where = row.cut_left(theme.ICON_BUTTON, theme.GAP)
        self.add(
            Button(up, Action("up", "", lambda: self._enter(self.folder.parent), icon="shift"))
        )
        self.add(Drawing(where, self._draw_path))
        if self._folder_action:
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
        self._enter(self.folder.parent)
        return True

    def _listed(self, folder: Path) -> list[Path]:
        try:
            with os.scandir(folder) as scan:
                found = [
                    (not _is_folder(entry), entry.name.casefold(), Path(entry))
                    for entry in scan
                    if not entry.name.startswith(".")
                    and (_is_folder(entry) or Path(entry).suffix.lower() in self._suffixes)
                ]
        except OSError as failure:
            raise Refused(
                _("{path} cannot be read: {cause}.", path=folder, cause=failure.strerror)
            ) from failure
        return [path for _is_file, _name, path in sorted(found)]

    def _enter(self, folder: Path) -> None:
        self.entries, self.folder = self._listed(folder), folder
        self.rebuild()

    def _open(self, index: int) -> None:
        if _is_folder(self.entries[index]):
            self._enter(self.entries[index])
        elif not self._folder_action:
            self._choose(self.entries[index])

    def _choose(self, path: Path) -> None:
        self.host.last_folder = self.folder
        self.host.stack.close(self)
        self._on_choice(path)

    def _draw_path(self, rect: Rect) -> None:
        # The end of a path says more than its beginning.
        text.write(text.ending(str(self.folder), rect.width, theme.DETAIL), rect, theme.DETAIL)

    def _draw_entry(self, index: int, rect: Rect) -> None:
        entry = self.entries[index]
        symbol, name = rect.inset(8, 0).cut_left(32, theme.GAP)
        is_folder = _is_folder(entry)
        icon(
            "folder" if is_folder else "file",
            symbol.centre,
            12,
            theme.ACCENT if is_folder else theme.MUTED,
        )
        text.write(printable(entry.name), name, theme.BODY)


def _is_folder(path: os.PathLike[str]) -> bool:
    # Unlike Path.is_dir, this does not raise for a locked folder or a link that leads in a circle.
    return os.path.isdir(path)  # noqa: PTH112
