"""Counts taken from a match's events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from core.engine.events import Event, SeatChanged, SeatRenamed
from core.engine.scoring import Tally
from core.madn.board import Colour
from core.madn.events import HUMAN, DieRolled, PieceMoved
from core.madn.moves import SIX
from core.madn.state import State

COMPUTERS = ""
"""The name that all computers' seats are counted under; no person can have it."""

FACES = range(1, SIX + 1)
FEWEST_ROLLS_TO_JUDGE = 30

# Pearson's chi-squared with five degrees of freedom exceeds this for one fair die in a hundred.
_ONE_IN_A_HUNDRED = 15.09


def faces_rolled(state: State, events: Iterable[Event]) -> dict[Colour, Counter[int]]:
    """Return how often each colour has rolled each face."""
    counts: dict[Colour, Counter[int]] = {colour: Counter() for colour in state.table.colours}
    for event in events:
        if type(event) is DieRolled:
            counts[event.colour][event.value] += 1
    return counts


def is_within_chance(counts: Sequence[int]) -> bool:
    """Whether the six faces' counts are as even as 99 of 100 fair dice would make them."""
    expected = sum(counts) / SIX
    return sum((count - expected) ** 2 for count in counts) <= _ONE_IN_A_HUNDRED * expected


def tally(state: State, events: Iterable[Event]) -> dict[str, Tally]:
    """Return each name's match, win, captures and die faces, by who held a seat at the time."""
    table = state.table
    visits = [_Visit(player.name, player.is_human) for player in table.setup.players]
    seated = dict(zip(map(str, table.colours), visits, strict=True))
    roller = ""
    for event in reversed(list(events)):
        if type(event) is DieRolled:
            roller = event.colour
            seated[roller].count(f"face {event.value}")
        elif type(event) is PieceMoved and event.captured is not None:
            # Whoever rolled has captured, even with a partner's piece.
            seated[roller].count("captures")
            seated[event.captured].count("captured")
        elif type(event) is SeatChanged:
            if event.name not in (None, seated[event.seat].name):
                seated[event.seat] = _Visit(str(event.name), event.kind == HUMAN)
                visits.append(seated[event.seat])
            seated[event.seat].is_human = event.kind == HUMAN
        elif type(event) is SeatRenamed:
            seated[event.seat].name = event.name
    counts: dict[str, Counter[str]] = defaultdict(lambda: Counter(matches=1))
    for visit in visits:
        for is_human, counted in visit.counts.items():
            counts[visit.name if is_human else COMPUTERS].update(counted)
    for winner in (state.holders.at_win[seat] for seat in state.winners):
        counts[winner.name if winner.is_human else COMPUTERS]["wins"] = 1
    return dict(counts)


class _Visit:
    """One name's time in a seat. A computer may stand in, and the name may be corrected later."""

    def __init__(self, name: str, is_human: bool) -> None:
        self.name = name
        self.is_human = is_human
        self.counts: defaultdict[bool, Counter[str]] = defaultdict(Counter, {is_human: Counter()})

    def count(self, what: str) -> None:
        self.counts[self.is_human][what] += 1
