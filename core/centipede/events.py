"""Centipede's own event. All play is stored as the engine's ``Played`` events."""

from typing import Literal

from pydantic import Field

from core.centipede.tuning import LIVES, Difficulty
from core.engine.events import Origin, Started

MOST_LIVES = 9999


class RunStarted(Started):
    """A player began a run, perhaps as a race against the run with the id ``ghost``."""

    type: Literal["centipede.started"] = "centipede.started"
    difficulty: Difficulty
    name: str
    lives: int = Field(ge=1, le=MOST_LIVES)
    ghost: str | None = None

    @property
    def origin(self) -> Origin:
        """What this run was made from."""
        return super().origin or ("" if self.ghost is None else "race")

    @property
    def ranks(self) -> bool:
        """Whether the run may enter the high scores; one with other than three lives may not."""
        return super().ranks and self.lives == LIVES
