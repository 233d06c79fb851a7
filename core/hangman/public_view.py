"""What a Hangman view is told, and the one presenter that every view shares."""

from typing import NamedTuple, Protocol

from core.turns.match import Match
from core.hangman.letters import glyphs, letter_of
from core.hangman.state import State
from core.support.errors import Refused


class PublicView(NamedTuple):
    """All that may be seen of a match. A view that is given only this cannot give the word away.

    Attributes:
        slots: Each character of the word, or None while it is hidden.
        tried: Each letter guessed, in order, with whether it was a hit.
        wrong: The number of misses.
        won: Whether the word is complete.
        word: The word, once the match is over.
    """

    slots: tuple[str | None, ...]
    tried: dict[str, bool]
    wrong: int
    won: bool
    word: str | None

    @classmethod
    def of(cls, state: State) -> "PublicView":
        """Return the public part of a state."""
        tried = {letter: letter in state.letters for letter in state.guessed}
        slots = tuple(
            glyph if letter_of(glyph) in (None, *tried) else None
            for glyph in glyphs(state.chosen.word)
        )
        return cls(slots, tried, state.wrong, state.won, state.chosen.word if state.over else None)

    @property
    def pattern(self) -> str:
        """The word so far, as in ``E _ e _ _ _ _``."""
        return " ".join(slot or "_" for slot in self.slots)


class View(Protocol):
    """Where a match is shown: the terminal, or the window."""

    def show(self, sheet: PublicView) -> None:
        """Show how the match stands."""

    def show_refusal(self, reason: str) -> None:
        """Say why an input did nothing."""


class Presenter:
    """Turns what a player enters into commands, and tells the view what came of them."""

    def __init__(self, match: Match[State], view: View) -> None:
        self._match = match
        self._view = view

    def refresh(self) -> None:
        """Show the match as it stands."""
        self._view.show(PublicView.of(self._match.state))

    def guess(self, entered: str) -> None:
        """Try a letter. If it cannot be stored, the view shows what is, and the error is raised."""
        try:
            self._match.do(f"guess {entered}")
        except Refused as refusal:
            self._view.show_refusal(str(refusal))
        finally:
            self.refresh()

    def give_up(self) -> None:
        """Lose, and see the word."""
        try:
            self._match.end()
        finally:
            self.refresh()
