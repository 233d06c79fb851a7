"""Keeps the user's settings and their file in step."""

from pathlib import Path

from core.support.language import _
from core.support.os_causes import cause_of
from eventstore.userdata.settings import as_stored, load_settings, save_settings
from ui_kivy.toolkit.widgets.toast import Toaster


class SettingsKeeper:
    """Reads the settings once, and writes each change, without undoing another window's.

    Attributes:
        settings: The present values; call ``save`` after changing them directly.
    """

    def __init__(self, folder: Path, toasts: Toaster) -> None:
        self._folder = folder
        self._toasts = toasts
        self.settings = load_settings(folder)
        self._saved = as_stored(self.settings)

    def set(self, name: str, value: object) -> None:
        """Change one setting, and save it."""
        setattr(self.settings, name, value)
        self.save()

    def save(self) -> None:
        """Write the changes. If that fails, they still hold, and go with the next ones."""
        try:
            save_settings(self._folder, self.settings, self._saved)
            self._saved = as_stored(self.settings)
        except OSError as failure:
            self._toasts.show(
                _("The settings could not be saved: {cause}.", cause=cause_of(failure))
            )
