"""The part of a Hangman state that the guesser may see."""

from typing import NamedTuple

from core.hangman.letters import glyphs, letter_of
from core.hangman.state import State


class PublicView(NamedTuple):
    """All that may be seen of a match. A display that has only this cannot give the word away.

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
