"""The parts of a real-time game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.engine.game import Game
from core.engine.rules import StateT
from core.engine.wording import Line, Wording
from core.realtime.rules import Cue, RealTimeRules


@dataclass(frozen=True, kw_only=True)
class RealTimeWording(Wording[StateT]):
    """The wording of a real-time game.

    Attributes:
        narrate: The move list's line for a cue, or None if it deserves none.
    """

    narrate: Callable[[Cue], Line | None]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RealTimeGame(Game[StateT]):
    """A game in which time passes by itself."""

    rules: RealTimeRules[StateT, Any]
    wording: RealTimeWording[StateT]
