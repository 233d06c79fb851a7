"""What can happen in a Hangman match."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from core.engine.decks import Draw
from core.engine.events import Event, Frozen, Started, added_later
from core.hangman.figure import USUAL_MISSES
from core.hangman.letters import ALPHABET

Source = Literal["classic", "de", "en", "file", "typed"]
Practice = Literal["", "all", "missed"]
"""Whether a list is practised: not at all, all of it, or only the player's missed words."""

MOST_ROUNDS = 10

_SHORTEST_RANKING_LIST = 10


def deck_of(source: Source, path: str | None, column: int | str | None = None) -> str:
    """Return the name under which the words of a list, or of one of its columns, are used up."""
    return f"{source} {path!a}" if column is None else f"{source} {path!a} {column!a}"


class Duel(Frozen):
    """A typed word's place in a duel.

    Attributes:
        setter: Who has set it.
        rounds: How many words each of the two gets.
        found: Whether each of the duel's earlier words was found.
    """

    setter: str
    rounds: int = Field(ge=1, le=MOST_ROUNDS)
    found: Annotated[tuple[StrictBool, ...], Field(strict=False)] = ()


class WordChosen(Started):
    """A word was drawn from a list of ``pool`` words, or typed.

    Attributes:
        path: The file of an own list.
        column: With ``clue_column``, ``heading`` and ``encoding``, how that file was to be read.
        misses: How many are allowed.
        clues: Whether clues were asked for; ``clue`` is this word's, if it has one.
        hints: Whether the player may ask for letters.
        capitals: Whether pictures of the word show it in capitals.
        balloons: Whether a miss costs a balloon, instead of adding to the gallows.
        topic: The topic that the word was drawn from, if one was chosen.
        short: Whether it was drawn from the short words.
        practice: Whether what the player knows has had a say in the draw.
        duel: The duel that a typed word belongs to, if any.
    """

    type: Literal["hangman.word-chosen"] = "hangman.word-chosen"
    word: str = Field(repr=False)
    source: Source
    path: str | None
    pool: int
    name: str
    column: int | str | None = added_later(None)
    clue_column: int | str | None = added_later(None)
    heading: int | None = added_later(None)
    encoding: str | None = added_later(None)
    misses: int = added_later(USUAL_MISSES)
    clues: bool = added_later(False)
    clue: str | None = added_later(None)
    hints: bool = added_later(False)
    capitals: bool = added_later(False)
    balloons: bool = added_later(False)
    topic: str | None = added_later(None)
    short: bool = added_later(False)
    practice: Practice = added_later("")
    duel: Duel | None = added_later(None)

    @property
    def ranks(self) -> bool:
        """Whether the match counts for streaks: six misses, a long list, no hints or practice."""
        unaided = self.misses == USUAL_MISSES and not self.hints and not self.practice
        unknown = self.source != "typed" and self.pool >= _SHORTEST_RANKING_LIST
        return super().ranks and unaided and unknown

    @property
    def list_key(self) -> str:
        """The path of an own list, or the name of a shipped one."""
        return self.path or self.source

    @property
    def draw(self) -> Draw | None:
        """The word, unless it was typed or came with a fork."""
        if self.source == "typed" or self.forked_from:
            return None
        return Draw(deck_of(self.source, self.path, self.column), self.word, self.pool)


class LetterGuessed(Event):
    """The player tried a letter."""

    type: Literal["hangman.guessed"] = "hangman.guessed"
    letter: str = Field(pattern=f"^[{ALPHABET}]$")


class LetterHinted(Event):
    """The player asked for a hint, and was shown this letter."""

    type: Literal["hangman.hinted"] = "hangman.hinted"
    letter: str = Field(pattern=f"^[{ALPHABET}]$")
