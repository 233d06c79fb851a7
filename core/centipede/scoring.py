"""How Centipede runs count: the high scores are the best runs of each difficulty."""

from collections.abc import Iterable, Sequence

from core.centipede.state import State
from core.centipede.tuning import DIFFICULTIES
from core.engine.events import Event
from core.engine.scoring import Result, Score, Scoring, Tally

_BEST_RUNS_PER_NAME = 20


def results(state: State) -> tuple[Result, ...]:
    """Return the score, on the list of the run's difficulty."""
    return (Result(state.name, state.score, state.started.difficulty),)


def high_scores(history: Sequence[Score]) -> list[Score]:
    """Keep a name's best runs."""
    return sorted(history, key=lambda score: -score.points)[:_BEST_RUNS_PER_NAME]


def tally(state: State, _events: Iterable[Event]) -> dict[str, Tally]:
    """Count the score, the shots and the time."""
    counts = {
        "score": state.score,
        "shots": state.shots_fired,
        "hits": state.shots_hit,
        "ticks": state.tick,
    }
    return {state.name: {"matches": 1, **counts}}


SCORING = Scoring(
    is_decided=lambda state: state.over,
    results=results,
    high_scores=high_scores,
    condense=high_scores,
    tally=tally,
    names=lambda state: (state.name,),
    categories=DIFFICULTIES,
)
