"""Centipede's own event. All play is stored as the engine's ``Played`` events."""

from typing import Literal

from pydantic import Field

from core.centipede.tuning import LIVES, Difficulty
from core.engine.events import Origin, Started, added_later

MOST_LIVES = 9999


class RunStarted(Started):
    """A player began a run, perhaps as a race against the run with the id ``ghost``.

    Attributes:
        ranked_race: Whether it races a run that ranks, on that run's seed and difficulty.
    """

    type: Literal["centipede.started"] = "centipede.started"
    difficulty: Difficulty
    name: str
    lives: int = Field(ge=1, le=MOST_LIVES)
    ghost: str | None = None
    ranked_race: bool = added_later(False)

    @property
    def origin(self) -> Origin:
        """What this run was made from."""
        return super().origin or ("" if self.ghost is None else "race")

    @property
    def ranks(self) -> bool:
        """Whether the run may enter the high scores; one with other than three lives may not."""
        # A race's seed is chosen, but from a run whose seed was drawn.
        fair_seed = super().ranks or (self.ranked_race and self.forked_from is None)
        return fair_seed and self.lives == LIVES
