"""What can happen in a Hangman match."""

from typing import Literal

from pydantic import Field

from core.engine.decks import Draw
from core.engine.events import Event, Started, added_later
from core.hangman.letters import ALPHABET

Source = Literal["classic", "de", "en", "file", "typed"]

USUAL_MISSES = 6
MISSES = range(USUAL_MISSES, 11)
"""How many misses a match may allow; the last of them loses."""

_SHORTEST_RANKING_LIST = 10


def deck_of(source: Source, path: str | None) -> str:
    """Return the name under which a list's words are used up."""
    return f"{source} {path!a}"


class WordChosen(Started):
    """A word was drawn from a list of ``pool`` words, or typed.

    Attributes:
        path: The file of an own list.
        misses: How many are allowed.
        clues: Whether clues were asked for; ``clue`` is this word's, if it has one.
        hints: Whether the player may ask for letters.
        capitals: Whether pictures of the word show it in capitals.
        balloons: Whether a miss costs a balloon, instead of adding to the gallows.
        topic: The topic that the word was drawn from, if one was chosen.
        short: Whether it was drawn from the short words.
    """

    type: Literal["hangman.word-chosen"] = "hangman.word-chosen"
    word: str = Field(repr=False)
    source: Source
    path: str | None
    pool: int
    name: str
    misses: int = added_later(USUAL_MISSES)
    clues: bool = added_later(False)
    clue: str | None = added_later(None)
    hints: bool = added_later(False)
    capitals: bool = added_later(False)
    balloons: bool = added_later(False)
    topic: str | None = added_later(None)
    short: bool = added_later(False)

    @property
    def ranks(self) -> bool:
        """Whether the match counts for streaks: six misses, no hints, and a long enough list."""
        unaided = self.misses == USUAL_MISSES and not self.hints
        unknown = self.source != "typed" and self.pool >= _SHORTEST_RANKING_LIST
        return super().ranks and unaided and unknown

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


class LetterHinted(Event):
    """The player asked for a hint, and was shown this letter."""

    type: Literal["hangman.hinted"] = "hangman.hinted"
    letter: str = Field(pattern=f"^[{ALPHABET}]$")
