"""A journal that writes in a thread of its own, so that drawing never waits for the disk."""

import threading
from collections import deque
from collections.abc import Iterable, Sequence

from core.engine.events import Batch, Event
from core.engine.journal import Journal, Snapshot, Summary
from core.support.errors import Error, StorageError
from core.support.language import _


class BackgroundJournal:
    """Implements ``core.engine.journal.Journal`` in front of another journal.

    Appends return at once and are written in order. One that fails stays first in line, with the
    others behind it, until ``retry``. Reading waits for the writes, so a running game must not.

    Attributes:
        stored_position: The position that is on disk.
        failure: Why writing has stopped, if it has.
    """

    def __init__(self, journal: Journal, position: int) -> None:
        self.direct = journal
        self.stored_position = position
        self.failure: Error | None = None
        self._waiting: deque[tuple[int, Sequence[Batch], Summary]] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._writer = threading.Thread(target=self._write, name="journal", daemon=True)
        self._writer.start()

    @property
    def id(self) -> str:
        """The match's id."""
        return self.direct.id

    @property
    def is_idle(self) -> bool:
        """Whether everything handed over is on disk."""
        return not self._waiting

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Queue a write, or raise StorageError if the journal is closed."""
        with self._changed:
            if self._closed:
                raise StorageError(_("This box has been closed."))
            self._waiting.append((expected, batches, summary))
            self._changed.notify_all()

    def retry(self) -> None:
        """Try the failed write again, without waiting for it."""
        with self._changed:
            # Once closed, nothing would write, and a wait would never end.
            if not self._closed:
                self.failure = None
                self._changed.notify_all()

    def wait(self) -> None:
        """Wait until everything is on disk, or raise the reason why it is not."""
        with self._changed:
            self._changed.wait_for(lambda: self.failure or not self._waiting)
            if self.failure is not None:
                raise self.failure

    def close(self) -> None:
        """Write what is left, trying a failed write once more, and end the thread."""
        self.retry()
        try:
            self.wait()
        finally:
            with self._changed:
                self._closed = True
                self._changed.notify_all()
            self._writer.join()

    def read(self) -> Iterable[Batch]:
        """Return every batch, once all are written."""
        self.wait()
        return self.direct.read()

    def read_events(self, first: int, count: int) -> Sequence[Event]:
        """Return some events, once all are written."""
        self.wait()
        return self.direct.read_events(first, count)

    def snapshot_before(self, position: int | None) -> Snapshot | None:
        """Return a snapshot, once all are written."""
        self.wait()
        return self.direct.snapshot_before(position)

    def sibling(self) -> Journal:
        """Return an empty journal that writes directly."""
        return self.direct.sibling()

    def _write(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or (self._waiting and not self.failure))
                if self._closed:
                    return
                expected, batches, summary = self._waiting[0]
            failure = self._try_to_append(expected, batches, summary)
            with self._changed:
                self.failure = failure
                if failure is None:
                    self._waiting.popleft()
                    self.stored_position = summary.length
                self._changed.notify_all()

    def _try_to_append(
        self, expected: int, batches: Sequence[Batch], summary: Summary
    ) -> Error | None:
        try:
            self.direct.append(expected, batches, summary)
        except Error as failure:
            return failure
        except Exception as surprise:
            # If this thread died, the game would wait for it for ever.
            return StorageError(repr(surprise))
        return None
