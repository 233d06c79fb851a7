"""The rules of Hangman as the engine calls them. ``state`` holds the play itself."""

from collections.abc import Mapping

from core.engine.refusals import MatchReason
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.hangman.events import LetterGuessed, LetterHinted, WordChosen
from core.hangman.options import AIDS, RULES_VERSION, choose_word, current_options
from core.hangman.reader.reading import Reading
from core.hangman.shipped import TOPICS
from core.hangman.state import State, choices, decide, evolve, initial
from core.support.errors import Refused
from core.turns.rules import Holder, Turn, TurnKind, TurnRules

GUESSER = "guesser"
"""The game's only seat."""


class HangmanRules(TurnRules[State, WordChosen]):
    """The rules of Hangman."""

    version = RULES_VERSION
    event_types = (WordChosen, LetterGuessed, LetterHinted)

    initial = staticmethod(initial)
    decide = staticmethod(decide)
    evolve = staticmethod(evolve)
    choices = staticmethod(choices)
    options = staticmethod(current_options)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> WordChosen:
        """Return the first event, with the word."""
        return choose_word(seed, options, context)

    def is_over(self, state: State) -> bool:
        """Whether the match is won or lost."""
        return state.over

    def turn(self, state: State) -> Turn:
        """Return the guesser's turn. A guess gives something away, so it cannot be taken back."""
        return Turn(GUESSER, TurnKind.FINAL)

    def seats(self, state: State) -> dict[str, Holder]:
        """Return the guesser."""
        return {GUESSER: Holder(state.name)}

    def check_start(self, started: WordChosen) -> None:
        """Raise Refused unless the word could have been typed, with its clue and these aids.

        It is not looked up in its list, which may be gone or have changed.
        """
        Reading.of(started.model_dump())
        checked = {"word", "name", "clue", "duel", *AIDS}
        given = started.model_dump(include=checked)
        typed = self.start(started.seed, given).model_dump(include=checked)
        misplaced = started.practice if started.source == "typed" else started.duel
        if misplaced or typed != given or started.pool < 1 or started.topic not in (None, *TOPICS):
            raise Refused.because(MatchReason.ILLEGAL_START)
