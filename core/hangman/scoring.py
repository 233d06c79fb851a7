"""How Hangman matches count: the high scores are the longest streaks of wins."""

from collections.abc import Iterable, Sequence

from core.engine.events import Event
from core.engine.recall import Answer
from core.engine.scoring import Result, Score, Scoring, Tally
from core.hangman.state import State

MOST_SLIPS = 2
"""A word that took more misses was guessed, not known."""


def results(state: State) -> tuple[Result, ...]:
    """Return 1 for a win and 0 for a loss, which ends a streak."""
    return (Result(state.name, int(state.won)),)


def high_scores(history: Sequence[Score]) -> list[Score]:
    """Return the longest streak of wins, with the match that first reached it."""
    best: list[Score] = []
    streak = 0
    for wins, match in history:
        streak = streak + wins if wins else 0
        if streak > (best[0].points if best else 0):
            best = [Score(streak, match)]
    return best


def condense(history: Sequence[Score]) -> list[Score]:
    """Keep the streaks at both ends, which may grow, and the longest between the losses."""
    losses = [at for at, score in enumerate(history) if not score.points]
    if not losses:
        return high_scores(history)
    first, last = losses[0], losses[-1]
    opening, closing = high_scores(history[:first]), high_scores(history[last:])
    return [*opening, history[first], *high_scores(history[first:last]), history[last], *closing]


def tally(state: State, _events: Iterable[Event]) -> dict[str, Tally]:
    """Count the win, and whether it belongs to a streak."""
    counts = {"wins": int(state.won), "ranks": int(state.chosen.ranks)}
    return {state.name: {"matches": 1, **counts}}


def answer(state: State) -> Answer | None:
    """Return whether the player knew a list's word: found it with no hint and few misses."""
    chosen = state.chosen
    if chosen.draw is None:
        return None
    knew = state.won and not state.hinted and state.wrong <= MOST_SLIPS
    return Answer(state.name, chosen.list_key, chosen.word, knew)


def names(state: State) -> tuple[str, ...]:
    """Return the guesser, and in a duel whoever has set the word."""
    duel = state.chosen.duel
    return (state.name,) if duel is None else tuple(dict.fromkeys((state.name, duel.setter)))


SCORING = Scoring(
    is_decided=lambda state: state.over,
    results=results,
    high_scores=high_scores,
    condense=condense,
    tally=tally,
    answer=answer,
    names=names,
)
