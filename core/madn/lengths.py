"""How many rolls a match takes, as far as that can be told before it begins."""

from math import ceil, floor
from statistics import fmean

from core.madn.events import TableSet

# Mean rolls to the first winner among random players, measured by tools/match_lengths.py. By
# players and teams; then plain, must capture, capture backwards, both; then by head start.
_MEAN_ROLLS = {
    (2, False): ((165, 111, 66), (202, 130, 70), (200, 132, 76), (309, 185, 91)),
    (3, False): ((351, 222, 121), (502, 279, 136), (517, 298, 152), (1013, 517, 202)),
    (4, False): ((474, 311, 158), (662, 401, 188), (757, 453, 224), (1779, 1227, 410)),
    (5, False): ((906, 546, 256), (1409, 787, 316), (1655, 897, 385), (5128, 1826, 773)),
    (6, False): ((1300, 837, 343), (2048, 1056, 466), (2542, 1633, 565), (8606, 4115, 1276)),
    (4, True): ((557, 368, 200), (695, 433, 223), (863, 533, 280), (1615, 863, 389)),
    (6, True): ((1523, 1009, 443), (2010, 1279, 586), (2962, 1880, 738), (8349, 3948, 1362)),
}


def expected_rolls(setup: TableSet) -> float:
    """Return about how many rolls it takes until someone wins.

    The rules that the table leaves out matter much less than chance does.
    """
    house = setup.house
    by_rules = _MEAN_ROLLS[len(setup.players), setup.teams]
    by_head_start = by_rules[house.must_capture + 2 * house.backward_capture]
    # Whoever is furthest ahead tends to end the match, but among the others' pieces.
    head_starts = setup.head_start or (0,)
    ahead = (max(head_starts) + fmean(head_starts)) / 2
    longer, shorter = by_head_start[floor(ahead)], by_head_start[ceil(ahead)]
    return float(longer * (shorter / longer) ** (ahead % 1))
