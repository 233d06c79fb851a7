"""The replay viewer for a match file that is not in the store."""

from functools import partial
from pathlib import Path
from typing import Any

from core.engine.match import StoredMatch
from core.support.language import _
from eventstore.exchange.importing import Imported
from ui_kivy.context.app_context import AppContext
from ui_kivy.replay.copies import copy_to_play
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.match_files import import_file
from ui_kivy.toolkit.widgets.button import Action


class FileReplayScreen(ReplayScreen):
    """The viewer for a file. Whatever needs the match to be in the store imports it first."""

    def __init__(self, app: AppContext, match: StoredMatch[Any], path: Path) -> None:
        super().__init__(app, match)
        self._path = path

    def offers(self) -> list[Action]:
        """Offer to import the match."""
        return [Action("import", _("Import"), partial(import_file, self.app, self._path))]

    def fork(self, position: int) -> None:
        """Import the match, and go on from a position of it."""
        app = self.app

        def go_on(imported: Imported) -> None:
            app.navigator.play(copy_to_play(app.store.load(imported.id), position), resumed=True)

        import_file(app, self._path, go_on)
