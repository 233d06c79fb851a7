"""What every command is handed: the data folder, and the ways to the store and the window."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from core.registry.games import game_named
from eventstore.userdata.files import FileStartContext
from eventstore.userdata.folder import usual_folder
from ui_kivy.app.intent import Intent, SetUp, Start

if TYPE_CHECKING:
    from eventstore.store import EventStore
    from ui_kivy.context.service import Service


@dataclass
class Invocation:
    """One run of the program. Commands find it in their context's ``obj``."""

    folder: Path = field(default_factory=usual_folder)

    def open_store(self) -> "closing[EventStore]":
        """Open the store for a ``with`` block."""
        from eventstore.store import EventStore

        return closing(EventStore(self.folder))

    def open_window(self, intent: Intent | None = None) -> None:
        """Show the window until it is closed."""
        from ui_kivy.app import launch

        launch.run_window(self.folder, intent, new_service=_background_service)

    def play(
        self, game: str, options: Mapping[str, object], seed: int | None, *, set_up: bool = False
    ) -> None:
        """Open the window on a new match, or on its set-up screen.

        The options and the store are checked first, so that a mistake is told at once and in the
        terminal. Only the window stores the match, so one that cannot open leaves none behind.
        """
        game_named(game).rules.start(seed or 0, options, FileStartContext())
        with self.open_store():
            pass
        self.open_window(SetUp(game, options, seed) if set_up else Start(game, options, seed))


def _background_service(
    store: "EventStore", folder: Path, on_change: Callable[[str], None]
) -> "Service":
    # Nothing of the service is imported until a guest is invited.
    from ui_web.background import BackgroundService

    return BackgroundService(store, folder, on_change)
