"""Hangman as the engine sees it."""

from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import cast

from core.engine.events import Event, Started
from core.engine.rules import Game, Json, Result, Score, Tally, solo_name
from core.engine.start_context import EMPTY_CONTEXT, StartContext
from core.hangman import wording
from core.hangman.events import LetterGuessed, WordChosen
from core.hangman.options import RULES_VERSION, choose_word, current_options
from core.hangman.public_view import PublicView
from core.hangman.state import MISSES_ALLOWED, State, choices, decide, evolve, initial
from core.support.errors import Refused
from core.support.language import _


class Hangman(Game[State]):
    """The rules of Hangman."""

    name = "hangman"
    title = "Hangman"
    rules_version = RULES_VERSION
    event_types = (WordChosen, LetterGuessed)
    bots = MappingProxyType({})

    decide = staticmethod(decide)
    evolve = staticmethod(evolve)
    choices = staticmethod(choices)
    options = staticmethod(current_options)
    caption = staticmethod(wording.caption)
    describe = staticmethod(wording.describe)
    narrate = staticmethod(wording.narrate)
    display_name = staticmethod(solo_name)

    def start(
        self, seed: int, options: Mapping[str, object], context: StartContext = EMPTY_CONTEXT
    ) -> Started:
        """Return the first event, with the word."""
        return choose_word(seed, options, context)

    def check_start(self, started: Started) -> None:
        """Check the word and the name. The list cannot be: it may be gone, or have changed."""
        chosen = cast("WordChosen", started)
        typed = choose_word(chosen.seed, {"word": chosen.word, "name": chosen.name}, EMPTY_CONTEXT)
        if (typed.word, typed.name) != (chosen.word, chosen.name) or chosen.pool < 1:
            raise Refused(_("No match can begin like this."))

    def initial(self, started: Started) -> State:
        """Return the state before the first guess."""
        return initial(cast("WordChosen", started))

    def outcome(self, state: State) -> tuple[Result, ...] | None:
        """Return 1 for a win and 0 for a loss, which ends a streak."""
        return (Result(state.name, int(state.won)),) if state.over else None

    def view(self, state: State) -> Json:
        """Return the public JSON."""
        sheet = PublicView.of(state)
        return {
            "game": self.name,
            "over": state.over,
            "pattern": sheet.pattern,
            "wrong": sheet.wrong,
            "guessed": list(sheet.tried),
            "won": sheet.won,
            "word": sheet.word,
        }

    def preview(self, state: State) -> Json:
        """Return the player and how the match stands."""
        sheet = PublicView.of(state)
        return {"name": state.name, "wrong": sheet.wrong, "won": sheet.won, "word": sheet.word}

    def tally(self, state: State, events: Iterable[Event]) -> dict[str, Tally]:
        """Count the win, the misses that it had to spare, and whether it belongs to a streak."""
        spare = MISSES_ALLOWED - state.wrong if state.won else 0
        counts = {"wins": int(state.won), "spare": spare, "ranks": int(state.chosen.ranks)}
        return {state.name: {"matches": 1, **counts}}

    def high_scores(self, history: Sequence[Score]) -> list[Score]:
        """Return the longest streak of wins, with the match that first reached it."""
        best: list[Score] = []
        streak = 0
        for won, match in history:
            streak = streak + 1 if won else 0
            if streak > (best[0].points if best else 0):
                best = [Score(streak, match)]
        return best
