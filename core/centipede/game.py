"""Centipede, put together from its parts."""

from core.centipede.autopilot import autopilot
from core.centipede.rules import CentipedeRules
from core.centipede.scoring import SCORING
from core.centipede.views import preview, view
from core.centipede.wording import WORDING
from core.realtime.game import RealTimeGame

CENTIPEDE = RealTimeGame(
    name="centipede",
    title="Centipede",
    rules=CentipedeRules(),
    scoring=SCORING,
    wording=WORDING,
    view=view,
    preview=preview,
    labels=lambda timeline: (timeline.started.difficulty,),
    bots={"autopilot": autopilot},
)
