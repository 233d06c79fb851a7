"""How MÄDN matches count: the high scores are the number of wins."""

from collections.abc import Sequence

from core.engine.scoring import Result, Score, Scoring
from core.madn.state import State
from core.madn.tally import tally


def results(state: State) -> tuple[Result, ...]:
    """Credit a win to the first player home, if a human holds that seat at the end."""
    winners = [state.players[seat] for seat in state.done[:1]]
    return tuple(Result(winner.name, 1) for winner in winners if winner.is_human)


def high_scores(history: Sequence[Score]) -> list[Score]:
    """Count the wins; the latest one set the figure."""
    return [Score(len(history), history[-1].match)]


SCORING = Scoring(results=results, high_scores=high_scores, tally=tally)
