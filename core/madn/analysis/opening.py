"""Who is likely to start, while the opening is still being rolled."""

from math import comb

from core.madn.moves import SIX
from core.madn.state import Opening


def chances_to_start(opening: Opening) -> dict[int, float]:
    """Return the chance of starting for each seat that still can."""
    highest = max(opening.rolls, default=1)
    rolled = zip(opening.seats, opening.rolls, strict=False)
    leaders = [seat for seat, roll in rolled if roll == highest]
    to_roll = opening.seats[len(opening.rolls) :]
    # A leader starts if nobody rolls higher, and then has an even share among all who are tied.
    leader = sum(
        comb(len(to_roll), ties) * (highest - 1) ** (len(to_roll) - ties) / (len(leaders) + ties)
        for ties in range(len(to_roll) + 1)
        if leaders
    ) / SIX ** len(to_roll)
    rest = (1 - leader * len(leaders)) / len(to_roll)
    return dict.fromkeys(leaders, leader) | dict.fromkeys(to_roll, rest)
