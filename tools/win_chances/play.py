"""Many matches played side by side by the real rules, so that the model can answer in batches."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from core.madn.analysis.chances import best_moves
from core.madn.analysis.lookahead import after_command
from core.madn.analysis.network import Network
from core.madn.board import HEAD_STARTS, seatings
from core.madn.bots import pick_at_random, pick_capture_or_front
from core.madn.evolve import initial
from core.madn.options import set_table
from core.madn.state import State

SIMPLE_BOTS = {"random": pick_at_random, "clever": pick_capture_or_front}


@dataclass
class Playing:
    """A match under way: where it stands, and the bot in each seat."""

    state: State
    bots: Sequence[str]


def new_match(chance: random.Random, bots: Sequence[str], options: Mapping[str, object]) -> Playing:
    """Return a match with one seat for each bot, after its opening.

    The options are those of a match. A ``head_start`` of "mixed" draws one for each seat.
    """
    colours = chance.choice(seatings(len(bots)))
    options = {**options, "players": [f"{colour}:random" for colour in colours]}
    if options.get("head_start") == "mixed":
        options["head_start"] = {colour: chance.choice(HEAD_STARTS) for colour in colours}
    state = initial(set_table(chance.getrandbits(63), options))
    while state.phase == "opening":
        state = after_command(state, "roll")
    return Playing(state, bots)


def play_out(matches: Sequence[Playing], network: Network | None = None) -> None:
    """Play the matches to their first winners."""
    while matches := [match for match in matches if _play_to_question(match)]:
        moves = best_moves([match.state for match in matches], network)
        for match, move in zip(matches, moves, strict=True):
            match.state = after_command(match.state, move.command)


def after_simple_roll(state: State, bot: str) -> State:
    """Return the state after the next roll and a simple bot's move."""
    state = after_command(state, "roll")
    return after_command(state, SIMPLE_BOTS[bot](state).command) if state.moves else state


def _play_to_question(match: Playing) -> bool:
    """Play until the model has to choose, and return False if the match is won first."""
    state = match.state
    while not state.done and len(state.moves) < 2:
        if (bot := match.bots[state.turn]) in SIMPLE_BOTS:
            state = after_simple_roll(state, bot)
        else:
            state = after_command(state, state.moves[0].command if state.moves else "roll")
    match.state = state
    return not state.done
