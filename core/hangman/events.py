"""What can happen in a Hangman match."""

from typing import Literal

from pydantic import Field

from core.engine.events import Event, Started
from core.hangman.letters import ALPHABET

Source = Literal["classic", "de", "en", "file", "typed"]

_SHORTEST_RANKING_LIST = 10


class WordChosen(Started):
    """A word was drawn from a list of ``pool`` words, or typed. ``path`` names an own list."""

    type: Literal["hangman.word-chosen"] = "hangman.word-chosen"
    word: str = Field(repr=False)
    source: Source
    path: str | None
    pool: int
    name: str

    @property
    def ranks(self) -> bool:
        """Whether the match counts for streaks; a typed word or a short list is too easy."""
        return super().ranks and self.source != "typed" and self.pool >= _SHORTEST_RANKING_LIST


class LetterGuessed(Event):
    """The player tried a letter."""

    type: Literal["hangman.guessed"] = "hangman.guessed"
    letter: str = Field(pattern=f"^[{ALPHABET}]$")
