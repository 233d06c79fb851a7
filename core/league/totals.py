"""What matches add to the league. It is all whole numbers, so a match can be taken out again."""

from collections import Counter
from collections.abc import Iterable
from itertools import permutations

from core.league.lineup import Lineup, places

PAR_UNITS = 60
"""Par is counted in sixtieths, which two to six sides share without a remainder."""

Totals = Counter[tuple[str, ...]]
"""Counts by ``MATCHES``, by a figure and a person, or by ``AHEAD``, a person and a rival."""

MATCHES = ("matches",)
PLAYED, WINS, PAR, PLACES, AHEAD = "played", "wins", "par", "places", "ahead"


def totals_of(lineups: Iterable[Lineup]) -> Totals:
    """Return what these matches add up to. Those that are not in the league add nothing."""
    totals = Totals()
    for lineup in lineups:
        placed = places(lineup)
        totals[MATCHES] += bool(placed)
        for person, place in placed.items():
            totals[PLAYED, person] += 1
            totals[WINS, person] += place == 1
            totals[PAR, person] += PAR_UNITS // len(lineup)
            totals[PLACES, person] += place
        for person, other in permutations(placed, 2):
            totals[AHEAD, person, other] += placed[person] < placed[other]
    return +totals
