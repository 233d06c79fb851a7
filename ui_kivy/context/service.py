"""What the window needs from the game service, which it is given and never imports."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from eventstore.store import EventStore


class Service(Protocol):
    """Serves the invited matches on a thread of its own."""

    def start(self, host: str, port: int) -> int:
        """Listen at an address and return the port, a free one for 0; or raise Error."""

    def stop(self) -> None:
        """Close every connection, and stop listening."""

    def connected(self, match_id: str) -> Mapping[str | None, int]:
        """Return how many pages are open for each seat, and under None for watchers."""

    def changed(self, match_id: str) -> None:
        """Tell the guests at once what the window has written to a match or its invitation."""

    def attend(self, match_id: str, attended: bool) -> None:
        """Say whether the window plays a match's computer seats, so that the service does not."""


ServiceFactory = Callable[["EventStore", Path, Callable[[str], None]], Service]
"""Takes the store, its folder, and whom to tell, from any thread, that a match has news."""
