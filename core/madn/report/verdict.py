"""Was it luck? The answer follows from the winners' account, and whether they had a choice."""

from enum import Enum, auto
from typing import NamedTuple

from core.madn.analysis.account import Account, joint
from core.madn.analysis.review import Review
from core.madn.state import Side, State

_FOREGONE = 0.9


class Cause(Enum):
    """What a win is mostly owed to."""

    START = auto()
    OWN_DICE = auto()
    OTHER_DICE = auto()
    OTHER_MOVES = auto()
    SKILL = auto()


class Verdict(NamedTuple):
    """The winners with their joint account and its cause; or who leads, without a cause."""

    side: Side
    account: Account
    cause: Cause | None

    @property
    def has_news(self) -> bool:
        """Whether somebody has won, or anything has moved the leader's chance by a point."""
        return self.cause is not None or any(self.account.in_points()[1:])


def verdict(state: State, found: Review) -> Verdict:
    """Return the verdict on a match, given its last state."""
    side = state.winners or max(state.table.sides, key=lambda side: found.chances[-1][side[0]])
    account = joint([found.accounts[seat] for seat in side])
    chose = any(made.seat in side for made in found.decisions)
    return Verdict(side, account, cause_of(account, chose) if state.winners else None)


def cause_of(account: Account, had_a_choice: bool) -> Cause:
    """Return what made a winner. It is skill only where all moves brought more than all dice."""
    # In the points that are shown, so that nobody reads "skill" beside two equal figures.
    shown = account.in_points()
    if account.moves > account.dice and shown.moves > shown.dice:
        return Cause.SKILL if had_a_choice else Cause.OTHER_MOVES
    if account.start >= _FOREGONE:
        return Cause.START
    return Cause.OWN_DICE if account.own_dice >= account.other_dice else Cause.OTHER_DICE
