"""The numbers that set the difficulties apart, one table for each rules version.

Changing a released number, here or beside a creature's rules, changes stored runs. Add a version
instead; the frozen recordings in the tests fail otherwise.
"""

from typing import Literal, NamedTuple

from core.centipede.field import PIXEL

Difficulty = Literal["easy", "normal", "hard"]

RULES_VERSION = 1
DIFFICULTIES: tuple[Difficulty, ...] = ("easy", "normal", "hard")
LIVES = 3


class Tuning(NamedTuple):
    """One difficulty. Speeds are in sub-pixels a tick.

    Attributes:
        shots: How many shots may be in flight.
        reload: The least ticks between two shots.
        crawl: The chain's speed on level 1.
        crawl_gain: What each level adds to it.
        levels_per_head: After this many levels, one more segment comes as a single head.
        spider_rest: The least ticks between two spiders.
        fast_spider_score: The score from which spiders run at double speed.
    """

    shots: int
    reload: int
    crawl: int
    crawl_gain: int
    levels_per_head: int
    spider_rest: int
    fast_spider_score: int


TUNINGS: dict[int, dict[Difficulty, Tuning]] = {
    1: {
        "easy": Tuning(4, 8, PIXEL, 1, 2, spider_rest=420, fast_spider_score=5000),
        "normal": Tuning(3, 10, PIXEL, 2, 1, spider_rest=180, fast_spider_score=5000),
        "hard": Tuning(1, 4, PIXEL + 4, 3, 1, spider_rest=100, fast_spider_score=1000),
    },
}
