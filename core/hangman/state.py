"""Hangman's state, and how guesses are decided and folded."""

from typing import NamedTuple

from core.engine.events import Batch, Ended, Event, PlayerNamed
from core.engine.refusals import MatchReason
from core.hangman.events import LetterGuessed, LetterHinted, WordChosen
from core.hangman.letters import ALPHABET, capital, glyphs, hidden_letters, letter_of, tidy
from core.hangman.refusals import HangmanReason
from core.support.errors import Refused

HINT = "hint"


class State(NamedTuple):
    """A match at one position.

    Attributes:
        guessed: The letters in the order they were tried.
        hinted: Those of them that a hint revealed.
    """

    chosen: WordChosen
    name: str
    letters: frozenset[str]
    guessed: str = ""
    given_up: bool = False
    hinted: str = ""

    @property
    def wrong(self) -> int:
        """The number of misses."""
        return sum(letter not in self.letters for letter in self.guessed)

    @property
    def won(self) -> bool:
        """Whether the word is complete."""
        return self.letters <= set(self.guessed)

    @property
    def over(self) -> bool:
        """Whether the match is won or lost."""
        return self.given_up or self.won or self.wrong >= self.chosen.misses


def initial(started: WordChosen) -> State:
    """Return the state before the first guess."""
    letters = filter(None, hidden_letters(started.word))
    return State(started, started.name, frozenset(letters))


def choices(state: State) -> list[str]:
    """Return a guess for each letter that has not been tried, and the hint if there are hints."""
    if state.over:
        return []
    guesses = [f"guess {c}" for c in ALPHABET if c not in state.guessed]
    return [*guesses, HINT] if state.chosen.hints else guesses


def decide(state: State, command: str) -> Batch:
    """Return the event of a guess or a hint, or raise Refused."""
    if tidy(command) == HINT:
        return (_hint(state),)
    verb, _space, guess = tidy(command).partition(" ")
    if verb != "guess":
        raise Refused.because(MatchReason.UNKNOWN_COMMAND, command=command[:40], legal="guess e")
    letter = _one_letter(guess)
    if letter in state.guessed:
        raise Refused.because(HangmanReason.ALREADY_TRIED, letter=capital(letter))
    return (LetterGuessed(letter=letter),)


def evolve(state: State, event: Event) -> State:
    """Return the state after an event."""
    if type(event) is LetterGuessed:
        return state._replace(guessed=state.guessed + event.letter)
    if type(event) is LetterHinted:
        letter = event.letter
        return state._replace(guessed=state.guessed + letter, hinted=state.hinted + letter)
    if type(event) is PlayerNamed:
        return state._replace(name=event.name)
    if type(event) is Ended:
        return state._replace(given_up=True)
    raise ValueError(f"{event.type} is no Hangman event")


def _hint(state: State) -> LetterHinted:
    """Reveal the first hidden letter, because a child sounds a word out from its beginning."""
    if not state.chosen.hints:
        raise Refused.because(HangmanReason.NO_HINTS)
    letters = filter(None, hidden_letters(state.chosen.word))
    return LetterHinted(letter=next(letter for letter in letters if letter not in state.guessed))


def _one_letter(guess: str) -> str:
    if not guess:
        raise Refused.because(HangmanReason.EMPTY_GUESS)
    if guess.isdigit():
        raise Refused.because(HangmanReason.DIGIT)
    glyph, *more = glyphs(guess)
    if more:
        raise Refused.because(HangmanReason.SEVERAL_LETTERS)
    letter = letter_of(glyph)
    if letter is None:
        raise Refused.because(HangmanReason.NOT_A_LETTER, guess=guess)
    return letter
