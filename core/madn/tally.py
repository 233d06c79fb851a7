"""Counts taken from a match's events."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from core.engine.events import Event, SeatChanged, SeatRenamed
from core.engine.scoring import Tally
from core.madn.board import Colour
from core.madn.events import HUMAN, DieRolled, PieceMoved, Player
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
    seats: dict[str, _Seat] = {one.colour: _Seat(one) for one in state.table.setup.players}
    roller = ""
    for event in reversed(list(events)):
        if type(event) is DieRolled:
            roller = event.colour
            seats[roller].count(f"face {event.value}")
        elif type(event) is PieceMoved and event.captured is not None:
            # Whoever rolled has captured, even with a partner's piece.
            seats[roller].count("captures")
            seats[event.captured].count("captured")
        elif type(event) is SeatChanged:
            seats[event.seat].hand_over(event.kind == HUMAN, event.name)
        elif type(event) is SeatRenamed:
            seats[event.seat].correct(event.name)
    counts: dict[str, Counter[str]] = defaultdict(lambda: Counter(matches=1))
    for seat in seats.values():
        for name, counted in seat.counts.items():
            counts[name].update(counted)
    for winner in (state.holders.at_win[seat] for seat in state.winners):
        counts[winner.name if winner.is_human else COMPUTERS]["wins"] = 1
    return dict(counts)


class _Seat:
    """One seat's counts by name. What a computer does in a person's place is not theirs."""

    def __init__(self, player: Player) -> None:
        self._name = player.name
        self._is_human = player.is_human
        self.counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.counts[self._counted_as] = Counter()

    def count(self, what: str) -> None:
        self.counts[self._counted_as][what] += 1

    def hand_over(self, is_human: bool, name: str | None) -> None:
        self._is_human = is_human
        if name is not None and name != self._name:
            self._name = name
            # Someone new has taken part, even without a roll.
            self.counts.setdefault(self._counted_as, Counter())

    def correct(self, name: str) -> None:
        if (counted := self.counts.pop(self._name, None)) is not None:
            self.counts[name].update(counted)
        self._name = name

    @property
    def _counted_as(self) -> str:
        return self._name if self._is_human else COMPUTERS
