"""How far the chances of a position can be trusted."""

from core.madn.analysis.duel import is_short_duel
from core.madn.events import HouseRules
from core.madn.state import State

# The table holds for these rules. Where the pieces began makes no difference to it.
_SOLVED = (HouseRules(), HouseRules(start_in_yard=True))
# A smaller loss is real too, but not worth a word.
_EXACT_MARGIN = 0.005
MODEL_MARGIN = 0.016
"""In solved duels, the model sees a greater loss in 1 % of the perfect choices.

``python -m tools.win_chances.measure duels --tuning`` gives it anew for other weights.
"""


def is_exact(state: State) -> bool:
    """Whether the chances come from the solved duel, and so are those of perfect play.

    No piece leaves c or d, so they stay exact for the rest of the match.
    """
    return is_short_duel(state) and state.table.house in _SOLVED


def margin(state: State) -> float:
    """Return the loss, as a fraction of 1, beyond which a choice here is called a mistake."""
    return _EXACT_MARGIN if is_exact(state) else MODEL_MARGIN
