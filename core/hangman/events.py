"""What can happen in a Hangman match."""

from typing import Literal

from pydantic import Field

from core.engine.decks import Draw
from core.engine.events import Event, Started
from core.hangman.letters import ALPHABET

Source = Literal["classic", "de", "en", "file", "typed"]

_SHORTEST_RANKING_LIST = 10


def deck_of(source: Source, path: str | None) -> str:
    """Return the name under which a list's words are used up."""
    return f"{source} {path!a}"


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

    @property
    def draw(self) -> Draw | None:
        """The word, unless it was typed or came with a fork."""
        if self.source == "typed" or self.forked_from:
            return None
        return Draw(deck_of(self.source, self.path), self.word, self.pool)


class LetterGuessed(Event):
    """The player tried a letter."""

    type: Literal["hangman.guessed"] = "hangman.guessed"
    letter: str = Field(pattern=f"^[{ALPHABET}]$")
