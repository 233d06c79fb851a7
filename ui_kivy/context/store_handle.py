"""The window's event store: opened on first use, and backed up at the start and at the end."""

from concurrent.futures import Future
from pathlib import Path
from typing import TYPE_CHECKING

from ui_kivy.toolkit.jobs import JobRunner

if TYPE_CHECKING:
    from eventstore.store import EventStore


class StoreHandle:
    """Puts off importing the store, which loads SQLAlchemy, until after the first frame.

    Attributes:
        backup: The job that makes the backup at the start, once that has begun.
    """

    def __init__(self, folder: Path, jobs: JobRunner) -> None:
        self._folder = folder
        self._jobs = jobs
        self._store: EventStore | None = None
        self.backup: Future[None] | None = None

    @property
    def is_open(self) -> bool:
        """Whether the store can be used without waiting."""
        return self._store is not None

    def open(self) -> "EventStore":
        """Return the store, opening its database if that has not happened yet."""
        if self._store is None:
            from eventstore.store import EventStore

            # The drawing thread asks the questions, and must not wait for a rebuild.
            self._store = EventStore(self._folder, may_wait=False)
        return self._store

    def start_backup(self) -> None:
        """Renew the automatic backup in the background, if it is due."""
        from eventstore.maintenance.backups import back_up_if_due

        self.backup = self._jobs.submit(lambda: back_up_if_due(self._folder, closing_down=False))

    def close(self) -> None:
        """Release the database, leaving a fresh backup if it was ever fit for one."""
        if self._store is not None:
            self._store.close()
            self._store = None
        if self.backup is not None:
            from eventstore.maintenance.backups import back_up_if_due

            backup, self.backup = self.backup, None
            backup.result()
            back_up_if_due(self._folder, closing_down=True)
