"""How MÄDN matches count: the high scores are the number of wins."""

from collections.abc import Sequence

from core.engine.scoring import Placings, Result, Score, Scoring
from core.madn.events import Player
from core.madn.ranking import sides_by_place
from core.madn.seats import human_names
from core.madn.state import State
from core.madn.tally import tally


def is_decided(state: State) -> bool:
    """Whether someone has won, even if the others play on, or the match was ended."""
    return bool(state.done) or state.phase == "over"


def results(state: State) -> tuple[Result, ...]:
    """Credit a win to each human who held a seat of the first side home at the time."""
    return _win(state, state.holders.at_win)


def stated_results(state: State) -> tuple[Result, ...]:
    """Credit the win as match files do: if a human holds the winner's seat at the end."""
    return _win(state, state.players)


def placings(state: State) -> Placings:
    """Return the sides as things stand, with the humans who held them when the winner came home."""
    if not state.done:
        return ()
    holders = state.holders.at_win
    return tuple(
        tuple(holders[seat].name for seat in side if holders[seat].is_human)
        for side in sides_by_place(state)
    )


def high_scores(history: Sequence[Score]) -> list[Score]:
    """Count the wins; the latest one set the figure."""
    return [Score(sum(score.points for score in history), history[-1].match)]


def _win(state: State, players: Sequence[Player]) -> tuple[Result, ...]:
    # One person on both seats of a team wins once.
    names = dict.fromkeys(players[seat].name for seat in state.winners if players[seat].is_human)
    return tuple(Result(name, 1) for name in names)


SCORING = Scoring(
    is_decided=is_decided,
    results=results,
    stated_results=stated_results,
    high_scores=high_scores,
    condense=high_scores,
    tally=tally,
    placings=placings,
    names=human_names,
)
