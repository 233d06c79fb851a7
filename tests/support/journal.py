"""A journal in a list, for testing the controller and the rules without a database."""

from collections.abc import Sequence

from core.errors import Conflict, Error
from core.events import Batch
from core.journal import Summary


class ListJournal:
    """Implements ``core.journal.Journal``. While ``failure`` is set, every append raises it."""

    id = "unsaved"

    def __init__(self) -> None:
        self.batches: list[Batch] = []
        self.version = 0
        self.failure: Error | None = None

    def read(self) -> list[Batch]:
        """Return every batch, oldest first."""
        return list(self.batches)

    def append(self, expected: int, batches: Sequence[Batch], summary: Summary) -> None:
        """Keep the batches if the caller has seen all earlier ones."""
        if self.failure is not None:
            raise self.failure
        if expected != self.version:
            raise Conflict("Someone else wrote first.")
        self.batches.extend(batches)
        self.version += sum(map(len, batches))

    def sibling(self) -> "ListJournal":
        """Return an empty journal."""
        return ListJournal()
