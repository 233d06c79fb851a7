"""The parts of a game of turns."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from core.engine.events import Batch
from core.engine.game import Game
from core.engine.rules import StateT
from core.engine.wording import Line, Wording
from core.turns.rules import TurnRules


@dataclass(frozen=True, kw_only=True)
class TurnWording(Wording[StateT]):
    """The wording of a game of turns.

    Attributes:
        narrate: The move list's line for a batch, given with the states before and after it;
            None if the next batch completes the line.
    """

    narrate: Callable[[StateT, Batch, StateT], Line | None]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class TurnGame(Game[StateT]):
    """A game of turns."""

    rules: TurnRules[StateT, Any]
    wording: TurnWording[StateT]
