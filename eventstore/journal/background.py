"""A journal that writes in the background, so that drawing never waits for the disk."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence

from core.engine.events import Batch, Event
from core.engine.journal import Journal, Snapshot, Summary
from core.support.errors import Error, StorageError
from core.support.language import _


class BackgroundJournal:
    """Implements ``core.engine.journal.Journal`` in front of another journal.

    Appends return at once and are written in order. One that fails stays first in line, with the
    others behind it, until ``retry``. Reading waits for the writes, so a running game must not.

    Args:
        journal: The journal that does the writing.
        position: The position that it has on disk.
        submit: Runs a function in another thread without delay, like an executor's ``submit``.
            It is given one function at a time, which ends when nothing is left to write.

    Attributes:
        stored_position: The position that is on disk.
        failure: Why writing has stopped, if it has.
    """

    def __init__(
        self, journal: Journal, position: int, submit: Callable[[Callable[[], None]], object]
    ) -> None:
        self.direct = journal
        self.stored_position = position
        self.failure: Error | None = None
        self._waiting: deque[tuple[int, Sequence[Batch], Summary]] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._writing = False
        self._submit = submit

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
            self._start_writing()

    def retry(self) -> None:
        """Try the failed write again, without waiting for it."""
        with self._changed:
            # What had failed when the journal was closed stays unwritten, as its owner was told.
            if not self._closed:
                self.failure = None
                self._start_writing()

    def wait(self) -> None:
        """Wait until everything is on disk, or raise the reason why it is not."""
        with self._changed:
            self._changed.wait_for(lambda: not self._writing)
            if self.failure is not None:
                raise self.failure

    def close(self) -> None:
        """Write what is left, trying a failed write once more, and take no further ones."""
        self.retry()
        try:
            self.wait()
        finally:
            with self._changed:
                self._closed = True

    def read(self, first: int = 0) -> Iterable[Batch]:
        """Return the batches from an event number on, once all are written."""
        self.wait()
        return self.direct.read(first)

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

    def _start_writing(self) -> None:
        """Submit the writer if it is needed and not running. The caller holds the lock."""
        if self._waiting and self.failure is None and not self._writing:
            self._submit(self._write)
            self._writing = True

    def _write(self) -> None:
        while True:
            with self._changed:
                if self.failure is not None or not self._waiting:
                    self._writing = False
                    self._changed.notify_all()
                    return
                expected, batches, summary = self._waiting[0]
            failure = self._try_to_append(expected, batches, summary)
            with self._changed:
                self.failure = failure
                if failure is None:
                    self._waiting.popleft()
                    self.stored_position = summary.length

    def _try_to_append(
        self, expected: int, batches: Sequence[Batch], summary: Summary
    ) -> Error | None:
        try:
            self.direct.append(expected, batches, summary)
        except Error as failure:
            return failure
        except Exception as surprise:
            # If the writer died, the game would wait for it for ever.
            return StorageError(repr(surprise))
        return None
