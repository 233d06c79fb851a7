"""How Hangman matches count: the high scores are the longest streaks of wins."""

from collections.abc import Iterable, Sequence

from core.engine.events import Event
from core.engine.scoring import Result, Score, Scoring, Tally
from core.hangman.state import MISSES_ALLOWED, State


def results(state: State) -> tuple[Result, ...]:
    """Return 1 for a win and 0 for a loss, which ends a streak."""
    return (Result(state.name, int(state.won)),)


def high_scores(history: Sequence[Score]) -> list[Score]:
    """Return the longest streak of wins, with the match that first reached it."""
    best: list[Score] = []
    streak = 0
    for won, match in history:
        streak = streak + 1 if won else 0
        if streak > (best[0].points if best else 0):
            best = [Score(streak, match)]
    return best


def tally(state: State, _events: Iterable[Event]) -> dict[str, Tally]:
    """Count the win, the misses that it had to spare, and whether it belongs to a streak."""
    spare = MISSES_ALLOWED - state.wrong if state.won else 0
    counts = {"wins": int(state.won), "spare": spare, "ranks": int(state.chosen.ranks)}
    return {state.name: {"matches": 1, **counts}}


SCORING = Scoring(
    is_decided=lambda state: state.over, results=results, high_scores=high_scores, tally=tally
)
