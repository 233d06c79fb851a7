"""How well somebody played: the loss for each real choice, held against picking blindly.

The bare loss would flatter big tables and hopeless positions, where little is at stake.
"""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from core.madn.analysis.decisions import Decision

FEWEST_CHOICES = 5


class Grade(Enum):
    """A grade, with the share of the blind loss that it stays below."""

    EXCELLENT = 0.12
    GOOD = 0.35
    FAIR = 0.7
    HAPHAZARD = float("inf")


class Play(NamedTuple):
    """A number of real choices, their mean loss, and the mean loss of picking blindly in them."""

    choices: int
    loss: float
    blind_loss: float

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> "Play":
        """Sum a player's decisions up. A person is not graded by the computer that stood in."""
        own = [made for made in decisions if made.by_human] or decisions
        count = max(len(own), 1)
        loss, blind = sum(made.loss for made in own), sum(made.blind_loss for made in own)
        return cls(len(own), loss / count, blind / count)

    @property
    def waste(self) -> float:
        """The loss as a share of the blind loss: 0 for the best moves, about 1 for random ones."""
        return self.loss / self.blind_loss if self.choices else 0.0

    @property
    def grade(self) -> Grade | None:
        """The grade, if there were enough choices for one."""
        if self.choices < FEWEST_CHOICES:
            return None
        return next(grade for grade in Grade if self.waste < grade.value)
