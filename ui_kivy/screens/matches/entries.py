"""The rows of the list. They are read as far as needed, and a series folds into one."""

from datetime import timedelta
from typing import NamedTuple

from eventstore.projections.listings import Listing
from eventstore.projections.search import Place, Query
from eventstore.store import EventStore

_SMALLEST_PAGE, _LARGEST_PAGE = 25, 500
_LONGEST_BREAK = timedelta(minutes=30)
# A row is read whole before it is shown.
_LONGEST_SERIES = 50


class Entry(NamedTuple):
    """A row: one match, or a series of them.

    Attributes:
        listings: Its matches, the last played first.
        is_open: Whether it is a series whose matches follow as rows of their own.
        in_series: Whether it is one of those rows.
    """

    listings: list[Listing]
    is_open: bool = False
    in_series: bool = False

    @property
    def listing(self) -> Listing:
        """Its match, or the last played of them."""
        return self.listings[0]

    @property
    def is_series(self) -> bool:
        """Whether it stands for several matches."""
        return len(self.listings) > 1


class Entries:
    """The rows for a query.

    Args:
        store: Where they are read.
        query: Which matches are wanted. What a search or a star has picked out is never folded.
        opened: The ids of matches whose series are open.

    Attributes:
        rows: Those that have been read so far.
    """

    def __init__(self, store: EventStore, query: Query, opened: set[str]) -> None:
        self.rows: list[Entry] = []
        self._store = store
        self._query = query
        self._opened = opened
        self._series: list[Listing] = []
        self._read(_SMALLEST_PAGE, None)

    def reach(self, count: float) -> int:
        """Read on until there are this many rows or no more, and return how many there are."""
        while len(self.rows) < count and self._more is not None:
            missing = int(min(count - len(self.rows), _LARGEST_PAGE))
            self._read(max(missing, _SMALLEST_PAGE), self._more)
        return len(self.rows)

    def index_of(self, match_id: str) -> int | None:
        """Return the row that shows a match, by itself if its series is open."""
        index = 0
        while index < self.reach(index + 1):
            entry = self.rows[index]
            if not entry.is_open and any(one.id == match_id for one in entry.listings):
                return index
            index += 1
        return None

    def _read(self, size: int, after: Place | None) -> None:
        page = self._store.find(self._query, size, after)
        self._more = page.more
        for listing in page.listings:
            if self._series and not self._goes_with(listing):
                self._close_series()
            self._series.append(listing)
        if self._series and page.more is None:
            self._close_series()

    def _goes_with(self, earlier: Listing) -> bool:
        later = self._series[-1]
        if self._query.starred or self._query.text or len(self._series) == _LONGEST_SERIES:
            return False
        if earlier.preview is None or later.preview is None or later.wording.series is None:
            return False
        return (
            earlier.game == later.game
            and earlier.preview["names"] == later.preview["names"]
            and later.played - earlier.played <= _LONGEST_BREAK
        )

    def _close_series(self) -> None:
        series, self._series = self._series, []
        is_open = len(series) > 1 and any(listing.id in self._opened for listing in series)
        self.rows.append(Entry(series, is_open))
        if is_open:
            self.rows += [Entry([listing], in_series=True) for listing in series]
