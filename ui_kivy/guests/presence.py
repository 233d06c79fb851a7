"""The guests of one match, as its play screen sees them."""

from collections.abc import Callable
from typing import Any

from core.engine.events import Batch
from core.support.errors import Error
from core.turns.session import Session
from ui_kivy.context.hosting import Hosting


class Guests:
    """Connects a session with the game service, until it is closed.

    The service has a session of its own on the same store. The two share nothing but the stored
    events: each catches up with what the other has written.

    Args:
        hosting: The window's hosting.
        session: The match on screen.
        on_news: Called whenever a guest may have moved, come or left.
    """

    def __init__(
        self, hosting: Hosting, session: Session[Any], on_news: Callable[[], object]
    ) -> None:
        self._hosting = hosting
        self._match = match = session.match
        self._unsubscribe = [
            hosting.subscribe(on_news),
            session.subscribe(lambda _change: hosting.changed(match.id)),
        ]
        self.attend(True)

    @property
    def invited(self) -> bool:
        """Whether the match is shared."""
        return self._match.id in self._hosting.shared

    def hold(self, seat: str) -> bool:
        """Whether a guest is connected in a seat."""
        return bool(self._hosting.connected(self._match.id).get(seat))

    def unseen_changes(self) -> list[Batch]:
        """Return the stored changes that the session has yet to catch up with.

        Raises:
            Error: The match is deleted or cannot be read. It is then no longer shared.
        """
        if not self.invited:
            return []
        try:
            return self._match.unseen()
        except Error:
            self._hosting.release(self._match.id)
            raise

    def attend(self, attended: bool) -> None:
        """Say whether the match is being played at the window, which at first it is."""
        self._hosting.attend(self._match.id, attended)

    def close(self) -> None:
        """Leave the match to the service."""
        self.attend(False)
        while self._unsubscribe:
            self._unsubscribe.pop()()
