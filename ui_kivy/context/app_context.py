"""The services that all screens share, in one bundle."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from eventstore.userdata.settings import Settings
from ui_kivy.context.hosting import Hosting
from ui_kivy.context.protocols import ErrorReporter, Navigator
from ui_kivy.context.service import ServiceFactory
from ui_kivy.context.settings_keeper import SettingsKeeper
from ui_kivy.context.store_handle import StoreHandle
from ui_kivy.toolkit.effects import Effects
from ui_kivy.toolkit.jobs import JobRunner
from ui_kivy.toolkit.stack import LayerStack
from ui_kivy.toolkit.widgets.toast import Toaster
from ui_kivy.toolkit.widgets.viewport import Viewport

if TYPE_CHECKING:
    from eventstore.store import EventStore


class AppContext:
    """What a screen holds as ``app``. It is also the toolkit's ``Host``.

    Args:
        folder: The data folder.
        navigator: Makes the navigator, which needs this context for the screens that it opens.
        errors: Makes the error reporter, likewise.
        new_service: Makes the game service, at the first invitation.

    Attributes:
        stack: The open screens and dialogs, the home screen first.
        toasts: Shows short notes.
        effects: Plays sounds, and says whether to keep animations calm.
        jobs: Runs work off the drawing thread.
        store_handle: Opens, backs up and closes the store.
        settings_keeper: Changes and saves the settings.
        hosting: Shares matches with guests.
        last_folder: Where the file picker opens.
    """

    def __init__(
        self,
        folder: Path,
        navigator: Callable[["AppContext"], Navigator],
        errors: Callable[["AppContext"], ErrorReporter],
        new_service: ServiceFactory | None = None,
    ) -> None:
        viewport = Viewport()
        self.folder = folder
        self.toasts = Toaster(viewport)
        self.stack = LayerStack(viewport, self.toasts)
        self.jobs = JobRunner()
        self.store_handle = StoreHandle(folder, self.jobs)
        self.settings_keeper = SettingsKeeper(folder, self.toasts)
        self.hosting = Hosting(folder, self.store_handle, self.settings_keeper, new_service)
        self.effects = Effects(self.settings)
        self.last_folder = Path.home()
        self.navigator = navigator(self)
        self.errors = errors(self)

    @property
    def store(self) -> "EventStore":
        """The stored matches; the first use opens the database."""
        return self.store_handle.open()

    @property
    def settings(self) -> Settings:
        """The user's settings as they are now."""
        return self.settings_keeper.settings

    def close(self) -> None:
        """Close every layer, wait for what is still being written, and release the store."""
        # The layers come first: closing hands over a game's last writes, and cancels an import.
        self.stack.restack([])
        self.hosting.close()
        self.jobs.close()
        self.store_handle.close()
