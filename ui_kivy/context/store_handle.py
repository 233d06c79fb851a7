"""The window's hold on the store: opened late, backed up in a thread, and closed in order."""

from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from eventstore.store import EventStore


class Store:
    """SQLAlchemy is slow to import, so nothing here touches it before it is asked to.

    Attributes:
        backup: The thread of the backup at the start, once that has begun.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._box: EventStore | None = None
        self.backup: Thread | None = None

    @property
    def box(self) -> "EventStore":
        """The matches; the first use opens the database."""
        if self._box is None:
            from eventstore.store import EventStore

            self._box = EventStore(self._folder)
        return self._box

    @property
    def is_open(self) -> bool:
        """Whether the box can be used without waiting."""
        return self._box is not None

    def start_backup(self) -> None:
        """Renew the automatic backup in a thread, if it is due."""
        from eventstore.maintenance.backups import back_up_if_due

        self.backup = Thread(target=back_up_if_due, args=(self._folder, False), name="backup")
        self.backup.start()

    def close(self) -> None:
        """Release the database, leaving a fresh backup if it was ever fit for one."""
        if self._box is not None:
            self._box.close()
            self._box = None
        if self.backup is not None:
            from eventstore.maintenance.backups import back_up_if_due

            self.backup.join()
            self.backup = None
            back_up_if_due(self._folder, closing_down=True)
