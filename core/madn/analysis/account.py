"""Where a chance came from: every step of it, booked to the roll or the choice that made it."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from core.madn.analysis.outlook import Chances
from core.madn.state import State


class Account(NamedTuple):
    """Five parts that add up to the last chance. A partner counts among the others."""

    start: float
    own_dice: float
    other_dice: float
    own_moves: float
    other_moves: float

    @property
    def dice(self) -> float:
        """What all rolls brought."""
        return self.own_dice + self.other_dice

    @property
    def moves(self) -> float:
        """What all choices brought."""
        return self.own_moves + self.other_moves

    def in_points(self) -> "Account":
        """Return the parts in whole points that still add up to the rounded last chance.

        The start is rounded as it is anywhere else. The others are each off by less than a point.
        """
        start, *parts = (100 * part for part in self)
        whole = [round(part) for part in parts]
        while missing := round(100 * sum(self)) - round(start) - sum(whole):
            step = 1 if missing > 0 else -1
            rests = [step * (part - rounded) for part, rounded in zip(parts, whole, strict=True)]
            whole[rests.index(max(rests))] += step
        return Account(round(start), *whole)


def accounts(line: Sequence[State], chances: Sequence[Chances]) -> tuple[Account, ...]:
    """Return each seat's account, given the state and the chances at each position."""
    seats = range(len(chances[0]))
    # For each seat in turn, what its rolls and its choices did to every seat's chance.
    dice, moves = ([[0.0 for _ in seats] for _ in seats] for _ in range(2))
    for state, (before, after) in zip(line, pairwise(chances), strict=False):
        booked = (moves if state.phase == "move" else dice)[state.turn]
        for seat in seats:
            booked[seat] += after[seat] - before[seat]

    def own_and_other(book: list[list[float]], seat: int) -> tuple[float, float]:
        return book[seat][seat], sum(book[other][seat] for other in seats if other != seat)

    return tuple(
        Account(chances[0][seat], *own_and_other(dice, seat), *own_and_other(moves, seat))
        for seat in seats
    )


def joint(partners: Sequence[Account]) -> Account:
    """Return the one account of seats that share their chance: what either did is their own."""
    first = partners[0]
    dice, moves = sum(one.own_dice for one in partners), sum(one.own_moves for one in partners)
    return Account(first.start, dice, first.dice - dice, moves, first.moves - moves)
