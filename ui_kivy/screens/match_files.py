"""The dialogs for exporting and importing match files, and for rescuing a damaged match."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from core.engine.match import StoredMatch
from core.support.errors import Error, Refused
from core.support.language import _
from core.support.progress import Progress
from eventstore.exchange.importing import Imported
from eventstore.userdata.folder import MATCH_FILE_SUFFIX
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.file_picker import FilePicker
from ui_kivy.toolkit.widgets.progress import ProgressDialog

_REFUSALS_SHOWN = 3


def file_stem(match: StoredMatch[Any]) -> str:
    """Return a match's title and id, in only what every file system takes."""
    title = re.sub(r"\W+", "-", match.title or match.game.title).strip("-")[:40]
    return f"{title or match.game.name}-{match.id}"


def ask_to_export(app: AppContext, match: StoredMatch[Any]) -> None:
    """Ask for a folder, and write the match there under its title and id."""

    def export(folder: Path) -> None:
        target = folder / (file_stem(match) + MATCH_FILE_SUFFIX)
        done = Message(app, _("Exported"), str(target))
        work = partial(app.store.export_match, match.id, target)
        app.stack.open(
            ProgressDialog(app, _("Exporting"), work, lambda _nothing: app.stack.open(done))
        )

    app.stack.open(
        FilePicker(app, _("Export to which folder?"), [MATCH_FILE_SUFFIX], export, _("Export here"))
    )


def ask_to_import(app: AppContext) -> None:
    """Ask for a match file, and import it."""
    app.stack.open(
        FilePicker(app, _("Choose a match file"), [MATCH_FILE_SUFFIX], partial(import_file, app))
    )


def rescue_and_resume(app: AppContext, match_id: str) -> None:
    """Copy a damaged match's intact beginning, which can take a while, and go on with that."""
    work = partial(app.store.rescue, match_id)
    app.stack.open(
        ProgressDialog(
            app, _("Checking every move"), work, partial(app.navigator.play, resumed=True)
        )
    )


def import_file(
    app: AppContext, path: Path, then: Callable[[Imported], object] | None = None
) -> None:
    """Check and import a file with a progress bar; by default, then show it in the match list."""
    # Files that are dropped together arrive one by one.
    if isinstance(app.stack.front, ImportDialog):
        app.stack.front.waiting.append(path)
    else:
        app.stack.open(ImportDialog(app, [path], then))


class ImportDialog(ProgressDialog[Imported | Error]):
    """Imports files one after the other. One that fails does not hold up the rest.

    Attributes:
        waiting: The files that come after the present one.
    """

    def __init__(
        self,
        app: AppContext,
        paths: Sequence[Path],
        then: Callable[[Imported], object] | None,
        earlier: Sequence[Imported | Error] = (),
    ) -> None:
        path, *self.waiting = paths
        self.app = app
        self._on_import = then
        self._earlier = earlier
        store = app.store

        def work(progress: Progress) -> Imported | Error:
            try:
                return store.import_match(path, progress)
            except Error as failure:
                return failure

        super().__init__(app, _("Checking every move"), work, self._go_on)

    def _go_on(self, outcome: Imported | Error) -> None:
        app, outcomes = self.app, [*self._earlier, outcome]
        if self.waiting:
            app.stack.open(ImportDialog(app, self.waiting, self._on_import, outcomes))
            return
        if imported := [one for one in outcomes if isinstance(one, Imported)]:
            (self._on_import or self._show)(imported[-1])
        if refusals := [str(one) for one in outcomes if isinstance(one, Error)]:
            if (further := len(refusals) - _REFUSALS_SHOWN) > 0:
                refusals[_REFUSALS_SHOWN:] = [_("and {count} more", count=further)]
            app.errors.report(Refused("\n".join(refusals)))

    def _show(self, imported: Imported) -> None:
        self.app.navigator.show_matches(imported.id)
        self.app.toasts.show(
            _("The match was imported.")
            if imported.new_events
            else _("You already have this match.")
        )
