"""The replay viewer for a match file that is not in the store."""

from functools import partial
from pathlib import Path
from typing import Any

from core.engine.match import StoredMatch
from core.support.language import _
from eventstore.exchange.importing import Imported
from ui_kivy.context.app_context import AppContext
from ui_kivy.replay.copies import can_be_copied, copy_to_play
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.match_files import import_file
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action


class FileReplayScreen(ReplayScreen):
    """The viewer for a file. Whatever needs the match to be in the store imports it first."""

    def __init__(self, app: AppContext, match: StoredMatch[Any], path: Path) -> None:
        super().__init__(app, match)
        self._path = path

    def offers(self) -> list[Action]:
        """Offer to import the match."""
        return [Action("import", _("Import"), partial(import_file, self.app, self._path))]

    def add_ways_on(self, row: Rect) -> None:
        """Offer to play on in the match itself, if a copy would give its secret away."""
        if can_be_copied(self.match):
            super().add_ways_on(row)
            return
        resume = partial(import_file, self.app, self._path, self._resume)
        self.add_buttons(row, [*self.offers(), Action("resume", _("Resume"), resume)])

    def fork(self, position: int) -> None:
        """Import the match, and go on from a position of it."""
        app = self.app

        def go_on(imported: Imported) -> None:
            app.navigator.play(copy_to_play(app.store.load(imported.id), position), resumed=True)

        import_file(app, self._path, go_on)

    def _resume(self, imported: Imported) -> None:
        # The store may know more of the match than the file does.
        if self.app.store.listing(imported.id).over:
            self.app.navigator.show_matches(imported.id)
        else:
            self.app.navigator.resume(imported.id)
