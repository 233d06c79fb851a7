"""How many minutes a match is likely to take."""

from statistics import fmean

from core.madn.events import TableSet
from core.madn.lengths import expected_rolls
from core.support.language import _
from ui_kivy.madn.play.director import PACES

# A computer's roll with its move or its lapse, at normal pace. A test holds the director to it.
_SECONDS_ON_SCREEN = 1.85
# What a person adds to that. These two are estimates.
_SECONDS_TO_TAP = 2.0
_SECONDS_TO_ROLL_BY_HAND = 5.0


def expected_seconds(setup: TableSet, pace: str) -> float:
    """Return about how long it takes until someone wins."""
    by_person = _SECONDS_TO_ROLL_BY_HAND if setup.dice == "manual" else _SECONDS_TO_TAP
    people = fmean(player.is_human for player in setup.players)
    return expected_rolls(setup) * (_SECONDS_ON_SCREEN * PACES[pace] + people * by_person)


def about(seconds: float) -> str:
    """Say a duration in minutes or hours, no more exactly than it is known."""
    minutes = seconds / 60
    if minutes >= 105:
        return _("about {hours} hours", hours=round(minutes / 60))
    step = 1 if minutes < 15 else 5 if minutes < 90 else 30
    return _("about {minutes} min", minutes=max(1, round(minutes / step) * step))
