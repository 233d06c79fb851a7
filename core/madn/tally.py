"""Counts taken from a match's events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from core.engine.events import Event, SeatChanged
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
    players = {str(player.colour): player for player in state.table.setup.players}
    holders = {colour: _holder(player.name, player.kind) for colour, player in players.items()}
    counts: dict[str, Counter[str]] = defaultdict(lambda: Counter(matches=1))
    counts.update({name: Counter(matches=1) for name in holders.values()})
    for event in reversed(list(events)):
        if type(event) is SeatChanged:
            holders[event.seat] = _holder(players[event.seat].name, event.kind)
        elif type(event) is DieRolled:
            counts[holders[event.colour]][f"face {event.value}"] += 1
        elif type(event) is PieceMoved and event.captured is not None:
            counts[holders[event.colour]]["captures"] += 1
            counts[holders[event.captured]]["captured"] += 1
    for seat in state.done[:1]:
        winner = state.at_win[seat]
        counts[_holder(winner.name, winner.kind)]["wins"] += 1
    return dict(counts)


def _holder(name: str, kind: str) -> str:
    return name if kind == HUMAN else COMPUTERS
