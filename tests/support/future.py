"""Games as a later release might have them, to stand beside today's."""

from dataclasses import replace
from typing import Literal

from core.engine.events import Event
from core.hangman.events import WordChosen
from core.hangman.game import HANGMAN
from core.hangman.rules import HangmanRules
from core.support.errors import Refused


class ThreeMisses(HangmanRules):
    """Version 2: the third miss loses."""

    version = 2

    def start(self, *arguments):
        """Begin under version 2."""
        return super().start(*arguments).model_copy(update={"rules": self.version})

    def is_over(self, state):
        """End at the third miss."""
        return state.over or state.wrong >= 3


class NoVowels(HangmanRules):
    """Version 1 with a ``decide`` that has changed its mind."""

    def decide(self, state, command):
        """Refuse what used to be legal."""
        if command[-1] in "aeiou":
            raise Refused("No vowels.")
        return super().decide(state, command)


class LettersTried(Event):
    """The successor of ``hangman.guessed``."""

    type: Literal["hangman.tried"] = "hangman.tried"
    letters: tuple[str, ...]


class RenamedEvent(HangmanRules):
    """Version 1, which now stores a guess in another shape."""

    event_types = (WordChosen, LettersTried)
    upgrades = {  # noqa: RUF012
        "hangman.guessed": lambda old: {"type": "hangman.tried", "letters": [old["letter"]]}
    }

    def decide(self, state, command):
        """Return the new event."""
        return (LettersTried(letters=(super().decide(state, command)[0].letter,)),)

    def evolve(self, state, event):
        """Know only the new event."""
        assert event.type != "hangman.guessed"
        if type(event) is LettersTried:
            return state._replace(guessed=state.guessed + "".join(event.letters))
        return super().evolve(state, event)


THREE_MISSES = replace(HANGMAN, rules=ThreeMisses())
NO_VOWELS = replace(HANGMAN, rules=NoVowels())
RENAMED_EVENT = replace(HANGMAN, rules=RenamedEvent())

TODAY = {1: "core.hangman.game:HANGMAN"}
WITH_VERSION_2 = {**TODAY, 2: f"{__name__}:THREE_MISSES"}
WITH_CHANGED_DECIDE = {1: f"{__name__}:NO_VOWELS"}
WITH_RENAMED_EVENT = {1: f"{__name__}:RENAMED_EVENT"}


def solved(store, name="Ida"):
    """Return a stored Hangman match that this name has won, and that ranks."""
    match = store.new("hangman", {"list": "en", "name": name})
    for letter in sorted(match.state.letters):
        match.do(f"guess {letter}")
    return match
