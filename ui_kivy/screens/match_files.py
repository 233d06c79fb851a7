"""Match files in the window: export, import, rescue, and watching one that is not stored."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from core.engine.match import Match
from core.support.errors import Error, Refused
from core.support.language import _
from eventstore.exchange.transfer import Imported, Progress, export_match, import_match
from eventstore.maintenance.verification import rescue
from eventstore.userdata.folder import MATCH_FILE_SUFFIX
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.matches import MatchesScreen
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.file_picker import FilePicker
from ui_kivy.toolkit.widgets.progress import ProgressDialog

if TYPE_CHECKING:
    from ui_kivy.toolkit.stack import Shell

_REFUSALS_SHOWN = 3


def ask_to_export(shell: "Shell", match: Match[Any]) -> None:
    """Ask for a folder, and write the match there under its title and id."""
    # Only what every file system takes.
    title = re.sub(r"\W+", "-", match.title or match.game.title).strip("-")[:40]

    def export(folder: Path) -> None:
        target = folder / f"{title or match.game.name}-{match.id}{MATCH_FILE_SUFFIX}"
        done = Message(shell, _("Exported"), str(target))
        work = partial(export_match, shell.box, match.id, target)
        shell.open(ProgressDialog(shell, _("Exporting"), work, lambda _nothing: shell.open(done)))

    shell.open(
        FilePicker(
            shell, _("Export to which folder?"), [MATCH_FILE_SUFFIX], export, _("Export here")
        )
    )


def ask_to_import(shell: "Shell") -> None:
    """Ask for a match file, and import it."""
    shell.open(
        FilePicker(
            shell, _("Choose a match file"), [MATCH_FILE_SUFFIX], partial(import_file, shell)
        )
    )


def rescue_and_resume(shell: "Shell", match_id: str) -> None:
    """Copy a damaged match's intact beginning, which can take a while, and go on with that."""
    work = partial(rescue, shell.box, match_id)
    shell.open(
        ProgressDialog(shell, _("Checking every move"), work, partial(shell.play, resumed=True))
    )


def import_file(
    shell: "Shell", path: Path, then: Callable[[Imported], object] | None = None
) -> None:
    """Check and import a file with a progress bar; by default, then show it in the match list."""
    # Files that are dropped together arrive one by one.
    if isinstance(shell.front, ImportDialog):
        shell.front.waiting.append(path)
    else:
        shell.open(ImportDialog(shell, [path], then))


class ImportDialog(ProgressDialog[Imported | Error]):
    """Imports files one after the other. One that fails does not hold up the rest.

    Attributes:
        waiting: The files that come after the present one.
    """

    def __init__(
        self,
        shell: "Shell",
        paths: Sequence[Path],
        then: Callable[[Imported], object] | None,
        earlier: Sequence[Imported | Error] = (),
    ) -> None:
        path, *self.waiting = paths
        self._on_import = then
        self._earlier = earlier
        box = shell.box

        def work(progress: Progress) -> Imported | Error:
            try:
                return import_match(box, path, progress)
            except Error as failure:
                return failure

        super().__init__(shell, _("Checking every move"), work, self._go_on)

    def _go_on(self, outcome: Imported | Error) -> None:
        shell, outcomes = self.shell, [*self._earlier, outcome]
        if self.waiting:
            shell.open(ImportDialog(shell, self.waiting, self._on_import, outcomes))
            return
        if imported := [one for one in outcomes if isinstance(one, Imported)]:
            (self._on_import or self._show)(imported[-1])
        if refusals := [str(one) for one in outcomes if isinstance(one, Error)]:
            shell.report(Refused("\n".join(refusals[:_REFUSALS_SHOWN])))

    def _show(self, imported: Imported) -> None:
        shell = self.shell
        shell.restack([*shell.layers[:1], MatchesScreen(shell, imported.id)])
        shell.toast(
            _("The match was imported.")
            if imported.new_events
            else _("You already have this match.")
        )


class FileReplayScreen(ReplayScreen):
    """The viewer for a file. Whatever needs the match to be in the store imports it first."""

    def __init__(self, shell: "Shell", match: Match[Any], path: Path) -> None:
        super().__init__(shell, match)
        self._path = path

    def offers(self) -> list[Action]:
        """Offer to keep the match."""
        return [Action("import", _("Import"), partial(import_file, self.shell, self._path))]

    def fork(self, position: int) -> None:
        """Import the match, and go on from a position of it."""
        shell = self.shell

        def go_on(imported: Imported) -> None:
            shell.play(shell.box.load(imported.id).fork(position), resumed=True)

        import_file(shell, self._path, go_on)
