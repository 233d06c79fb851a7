"""What the window and the console share in playing Hangman."""

from typing import Protocol

from core.hangman.public_view import PublicView
from core.hangman.rules import GUESSER
from core.hangman.state import HINT, State
from core.support.errors import Refused
from core.turns.session import Session


class Display(Protocol):
    """Where a match is shown: the terminal, or the window."""

    def show(self, view: PublicView) -> None:
        """Show how the match stands."""

    def show_refusal(self, reason: str) -> None:
        """Say why an input did nothing."""


class Presenter:
    """Passes what a player enters to the session, and shows each change on a display."""

    def __init__(self, session: Session[State], display: Display) -> None:
        self._session = session
        self._display = display
        session.subscribe(lambda _change: self.refresh())

    def refresh(self) -> None:
        """Show the match as it stands."""
        self._display.show(PublicView.of(self._session.match.state))

    def guess(self, entered: str) -> None:
        """Try a letter. A refusal is shown; an error of the store is raised."""
        self._submit(f"guess {entered}")

    def hint(self) -> None:
        """Have a letter revealed."""
        self._submit(HINT)

    def give_up(self) -> None:
        """Lose, and see the word."""
        self._session.end()

    def _submit(self, command: str) -> None:
        try:
            self._session.submit(GUESSER, command, self._session.version)
        except Refused as refusal:
            self._display.show_refusal(str(refusal))
            self.refresh()
