"""How far the chances of a position can be trusted."""

from core.madn.analysis.duel import is_short_duel
from core.madn.events import HouseRules
from core.madn.state import State

# The table holds for these rules. Where the pieces began makes no difference to it.
_SOLVED = (HouseRules(), HouseRules(start_in_yard=True))
# Well above the table's rounding, and the least that shows as a tenth of a point.
_EXACT_MARGIN = 0.001
# Chosen from the model's error in solved duels; docs/analysis.md has the method.
MODEL_MARGIN = 0.015


def is_exact(state: State) -> bool:
    """Whether the chances come from the solved duel, and so are those of perfect play."""
    return is_short_duel(state) and state.table.house in _SOLVED


def margin(state: State) -> float:
    """Return the loss, as a fraction of 1, beyond which a choice here is called a mistake."""
    return _EXACT_MARGIN if is_exact(state) else MODEL_MARGIN
