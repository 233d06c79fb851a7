"""What each of the model's two sets of weights is trained on."""

from collections.abc import Mapping
from typing import NamedTuple

from core.madn.analysis.chances import LARGE_TABLES, SMALL_TABLES


class Course(NamedTuple):
    """The tables at which the model plays, and how far it looks ahead.

    Attributes:
        file: The name of the shipped weights.
        tables: How often each count of players sits down, and whether in teams.
        default_rules: The share of the tables that keeps them. Duels hardly do: those are solved.
        likely_rules: Rules that the other tables turn more often than the rest.
        rolls: How many are played in each match in a round.
        every: One roll in so many is learned from.
        traces: The lambda of TD(lambda) in the first round and in the last. At first only what
            really happens is worth anything; later the model's own opinion is less noisy.
    """

    file: str
    tables: Mapping[tuple[int, bool], int]
    default_rules: float
    likely_rules: tuple[str, ...]
    rolls: int
    every: int
    traces: tuple[float, float]


COURSES = {
    "small": Course(
        file=SMALL_TABLES,
        tables={(2, False): 30, (3, False): 8, (4, False): 44, (4, True): 9},
        default_rules=0.55,
        likely_rules=(),
        rolls=20,
        every=1,
        traces=(0.94, 0.85),
    ),
    # Where pieces are sent back again and again, a lead takes thousands of rolls to tell.
    "large": Course(
        file=LARGE_TABLES,
        tables={(5, False): 1, (6, False): 1, (6, True): 1},
        default_rules=0.2,
        likely_rules=("must_capture", "backward_capture"),
        rolls=160,
        every=4,
        traces=(0.995, 0.975),
    ),
}
