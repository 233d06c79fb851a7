"""The part of a Hangman state that the guesser may see."""

from typing import NamedTuple

from core.hangman.letters import capital, glyphs, hidden_letters
from core.hangman.state import State


class PublicView(NamedTuple):
    """All that may be seen of a match. A display that has only this cannot give the word away.

    Attributes:
        slots: Each character of the word, or None while it is hidden.
        tried: Each letter guessed, in order, with whether it was a hit.
        wrong: The number of misses.
        won: Whether the word is complete.
        word: The word, once the match is over.
        misses: The number of misses allowed.
        clue: The word's clue, if clues are on and it has one.
        topic: The topic that was chosen, if any.
        hints: Whether the player may ask for letters.
        last_letter: Whether one more hit completes the word.
        capitals: Whether pictures show the word and its clue in capitals.
        balloons: Whether pictures show balloons instead of the gallows.
    """

    slots: tuple[str | None, ...]
    tried: dict[str, bool]
    wrong: int
    won: bool
    word: str | None
    misses: int
    clue: str | None
    topic: str | None
    hints: bool
    last_letter: bool
    capitals: bool
    balloons: bool

    @classmethod
    def of(cls, state: State) -> "PublicView":
        """Return the public part of a state."""
        chosen = state.chosen
        tried = {letter: letter in state.letters for letter in state.guessed}
        slots = tuple(
            glyph if letter in (None, *tried) else None
            for glyph, letter in zip(glyphs(chosen.word), hidden_letters(chosen.word), strict=True)
        )
        return cls(
            slots=slots,
            tried=tried,
            wrong=state.wrong,
            won=state.won,
            word=chosen.word if state.over else None,
            misses=chosen.misses,
            clue=chosen.clue,
            topic=chosen.topic,
            hints=chosen.hints,
            last_letter=len(state.letters - tried.keys()) == 1,
            capitals=chosen.capitals,
            balloons=chosen.balloons,
        )

    @property
    def pattern(self) -> str:
        """The word so far, as in ``E _ e _ _ _ _``."""
        return " ".join(slot or "_" for slot in self.slots)

    @property
    def offers_hint(self) -> bool:
        """Whether screens offer a hint now. They leave the last letter to the player."""
        return self.hints and not self.last_letter

    @property
    def drawn_clue(self) -> str | None:
        """The clue as pictures show it."""
        return "".join(map(capital, self.clue)) if self.clue and self.capitals else self.clue
