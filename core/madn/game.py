"""MÄDN, put together from its parts."""

from core.madn.bots import BOTS
from core.madn.rules import MadnRules
from core.madn.scoring import SCORING
from core.madn.views import labels, preview, view
from core.madn.wording import WORDING
from core.turns.game import TurnGame

MADN = TurnGame(
    name="madn",
    title="MÄDN",
    rules=MadnRules(),
    scoring=SCORING,
    wording=WORDING,
    view=view,
    preview=preview,
    labels=labels,
    bots=BOTS,
)
