"""How Hangman matches count: the high scores are the longest streaks of wins."""

from collections.abc import Iterable, Sequence

from core.engine.events import Event
from core.engine.scoring import Result, Score, Scoring, Tally
from core.hangman.state import State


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
    """Count the win, the misses that it had to spare, and whether it belongs to a streak."""
    spare = state.chosen.misses - state.wrong if state.won else 0
    counts = {"wins": int(state.won), "spare": spare, "ranks": int(state.chosen.ranks)}
    return {state.name: {"matches": 1, **counts}}


SCORING = Scoring(
    is_decided=lambda state: state.over,
    results=results,
    high_scores=high_scores,
    condense=condense,
    tally=tally,
    names=lambda state: (state.name,),
)
