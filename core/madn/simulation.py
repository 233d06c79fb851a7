"""Unsaved matches between bots, played by the same rules as every other match."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from core.engine.refusals import MatchReason
from core.madn.board import PLAYER_COUNTS, seatings
from core.madn.bots import BOTS
from core.madn.decide import decide
from core.madn.evolve import evolve, initial
from core.madn.options import set_table
from core.support.chance import draw, stream
from core.support.errors import Refused
from core.support.language import _


class Playout(NamedTuple):
    """One match to its first winners: those bots' indexes, and the rolls after the opening."""

    winners: tuple[int, ...]
    rolls: int


def playouts(
    bots: Sequence[str], games: int, seed: int, options: Mapping[str, object] = MappingProxyType({})
) -> Iterator[Playout]:
    """Play matches with these options, moving every bot one seat on after each.

    Raises:
        Refused: There are too few or too many bots, an unknown one, or a bad option.
    """
    if len(bots) not in PLAYER_COUNTS:
        raise Refused(_("MÄDN takes 2 to 6 players, not {count}.", count=len(bots)))
    for bot in bots:
        if bot not in BOTS:
            raise Refused.because(MatchReason.UNKNOWN_BOT, bot=bot, bots=", ".join(BOTS))
    colours = seatings(len(bots))[0]
    seeds = stream(seed, "simulation")
    for game in range(games):
        order = [(seat - game) % len(bots) for seat in range(len(bots))]
        players = [f"{colour}:{bots[bot]}" for colour, bot in zip(colours, order, strict=True)]
        state = initial(set_table(draw(seeds, game, 1 << 63), {**options, "players": players}))
        seated = [BOTS[bots[bot]] for bot in order]
        while state.phase == "opening":
            state = evolve(state, *decide(state, "roll"))
        opening_rolls = state.rolls
        while not state.done:
            (event,) = decide(state, seated[state.turn](state))
            state = evolve(state, event)
        yield Playout(tuple(order[seat] for seat in state.winners), state.rolls - opening_rolls)
