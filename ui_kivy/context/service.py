"""What the window needs from the game service, which it is given and never imports."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from eventstore.store import EventStore


class Service(Protocol):
    """Serves the invited matches on a thread of its own."""

    def start(self, host: str, port: int, *, or_any_port: bool) -> int:
        """Listen and return the port, which may be another if that is taken; or raise Error."""

    def stop(self) -> None:
        """Close every connection, and stop listening."""

    def connected(self, match_id: str) -> Mapping[str | None, int]:
        """Return how many pages are open for each seat, and under None for watchers."""

    def changed(self, match_id: str) -> None:
        """Tell the guests at once what the window has written to a match or its invitation."""

    def attend(self, match_id: str, attended: bool) -> None:
        """Say whether a match is being played at the window.

        If it is, the service plays no computer seat, and tells no guest that somebody is away.
        """


ServiceFactory = Callable[["EventStore", Path, Callable[[str], None]], Service]
"""Takes the store, its folder, and whom to tell, from any thread, that a match has news."""
