"""Catches whatever goes wrong while the window runs, so that it never ends in a traceback."""

import logging
from contextlib import suppress

from kivy.base import ExceptionHandler, ExceptionManager

from core.support.errors import Error, Refused
from core.support.language import _
from eventstore.userdata.folder import LOG_FILE
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.dialog import Message

_log = logging.getLogger("ui_kivy")


class SafetyNet(ExceptionHandler):
    """Shows our own errors as messages. Any other is logged, and a dialog apologises for it."""

    def __init__(self, app: AppContext) -> None:
        self._app = app
        self._log_file = logging.FileHandler(app.folder / LOG_FILE, encoding="utf-8", delay=True)
        self._log_file.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._apology: Message | None = None

    def handle_exception(self, exception: BaseException) -> int:
        """Deal with an exception from Kivy's loop, and tell Kivy whether to go on."""
        app = self._app
        if isinstance(exception, Refused):
            app.stack.close_half_built()
        if isinstance(exception, Refused) and app.stack.front is not None:
            app.stack.front.show_refusal(str(exception))
        elif isinstance(exception, Error):
            app.errors.report(exception)
        elif isinstance(exception, Exception) and self._apology not in app.stack.layers:
            self._write_to_log(exception)
            self._apologise()
        else:
            # Ctrl+C, or a fault that persists behind its own dialog and so would never end.
            return int(ExceptionManager.RAISE)
        return int(ExceptionManager.PASS)

    def close(self) -> None:
        """Release the log file."""
        self._log_file.close()

    def _write_to_log(self, exception: Exception) -> None:
        problem = (type(exception), exception, exception.__traceback__)
        record = _log.makeRecord(_log.name, logging.ERROR, "", 0, "Unexpected error", (), problem)
        with suppress(OSError):
            self._log_file.handle(record)

    def _apologise(self) -> None:
        explanation = _(
            "Every move is saved, so you can go on from the home screen. Details are in {path}.",
            path=self._log_file.baseFilename,
        )
        self._apology = Message(self._app, _("Something went wrong"), explanation)
        self._app.stack.restack([*self._app.stack.layers[:1], self._apology])
