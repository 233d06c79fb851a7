"""Each player's part in a reviewed match."""

from collections.abc import Sequence
from typing import NamedTuple

from core.madn.analysis.account import Account, joint
from core.madn.analysis.review import Review
from core.madn.report.grades import Play
from core.madn.state import Side, State

# Players whose waste differs by less have played equally well.
_TIE = 0.02


class Share(NamedTuple):
    """One seat, or both of a team that one player holds, with the review's figures for them.

    Attributes:
        seats: The player's seats.
        account: Their joint account.
        luck: Their luck.
        loss: Their loss.
        play: Their real choices.
        partner: The account of the side's other seat, if somebody else holds one.
    """

    seats: Side
    account: Account
    luck: float
    loss: float
    play: Play
    partner: Account | None = None


def as_raced(state: State) -> State:
    """Return a state with the players who held the seats when the reviewed race ended."""
    return state._replace(players=state.holders.at_win or state.players)


def shares(state: State, found: Review) -> list[Share]:
    """Return each player's share, side by side, beginning with the best last chance."""
    held: dict[tuple[Side, str], Side] = {}
    for side in sorted(state.table.sides, key=lambda side: -found.chances[-1][side[0]]):
        for seat in side:
            player = side, as_raced(state).players[seat].name
            held[player] = (*held.get(player, ()), seat)
    return [
        Share(
            seats,
            joint([found.accounts[seat] for seat in seats]),
            sum(found.luck[seat] for seat in seats),
            sum(found.loss[seat] for seat in seats),
            Play.of([made for made in found.decisions if made.seat in seats]),
            next((found.accounts[seat] for seat in side if seat not in seats), None),
        )
        for (side, _name), seats in held.items()
    ]


def best_players(everyone: Sequence[Share]) -> list[Share]:
    """Return who played best: several if they are tied, and nobody without two grades."""
    graded = [share for share in everyone if share.play.grade]
    if len(graded) < 2:
        return []
    best = min((share.play for share in graded), key=lambda play: play.waste)
    return [
        share
        for share in graded
        if share.play.grade is best.grade and share.play.waste < best.waste + _TIE
    ]
