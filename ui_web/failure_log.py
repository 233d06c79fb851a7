"""Tells the host, in ``spielkiste.log``, what guests are only told the kind of."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from core.support.errors import Error
from core.support.recent import Recent
from eventstore.userdata.folder import LOG_FILE


class FailureLog:
    """Notes failures, and never a request: its address holds a token."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / LOG_FILE
        self._noted: Recent[str, bool] = Recent(20)

    def note(self, failure: BaseException) -> None:
        """Append a failure, unless it is a repeat, with which a guest could fill the disk."""
        expected = isinstance(failure, Error)
        text = f"{failure}\n" if expected else "".join(traceback.format_exception(failure))
        if self._noted.get(text):
            return
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        with suppress(OSError):
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(f"{now} Service: {text}")
            self._noted.put(text, True)
