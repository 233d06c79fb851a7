"""Counts taken from a match's events."""

from collections import Counter
from collections.abc import Iterable, Sequence

from core.events import Event
from core.madn.board import Colour
from core.madn.events import DieRolled, PieceMoved, Player
from core.madn.moves import SIX
from core.madn.state import State
from core.rules import Tally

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
    """Return each name's match, win, captures and die faces."""
    owners = {player.colour: _owner(player) for player in state.players}
    counts = {name: Counter(matches=1) for name in owners.values()}
    for event in events:
        if type(event) is DieRolled:
            counts[owners[event.colour]][f"face {event.value}"] += 1
        elif type(event) is PieceMoved and event.captured is not None:
            counts[owners[event.colour]]["captures"] += 1
            counts[owners[event.captured]]["captured"] += 1
    if state.done:
        winner = state.players[state.done[0]]
        credited = winner.name if winner.is_human else COMPUTERS
        counts.setdefault(credited, Counter(matches=1))["wins"] += 1
    return dict(counts)


def _owner(player: Player) -> str:
    # A person who handed a seat over still keeps what happened on it, except a win.
    return player.name if player.is_human or player.name != player.colour else COMPUTERS
