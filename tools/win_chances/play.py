"""Many matches played side by side by the real rules, so that the model can answer in batches."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.madn.analysis.chances import best_moves
from core.madn.analysis.lookahead import after_command
from core.madn.analysis.network import Network
from core.madn.board import seatings
from core.madn.bots import pick_at_random, pick_capture_or_front
from core.madn.evolve import initial
from core.madn.options import set_table
from core.madn.state import State

# The play that the model assumes. All seats of a table share a style: if they differed, the model
# would learn to credit a move for making its player look skilled.
ASSUMED_STYLES = ("random", "clever", "sloppy", "sloppy", "sloppy")
_SLOPPINESS = 0.1
_SIMPLE_BOTS = {"random": pick_at_random, "clever": pick_capture_or_front}


@dataclass
class Playing:
    """A match under way.

    Attributes:
        state: Where it stands.
        styles: For each seat a bot's name, or "sloppy": the model, with some random moves.
        places: How many places are played for.
        seen: A sample of the states that waited for a roll.
    """

    state: State
    styles: Sequence[str]
    places: int = 1
    seen: list[State] = field(default_factory=list)


def new_match(
    chance: random.Random, styles: Sequence[str], house: Mapping[str, bool], places: int = 1
) -> Playing:
    """Return a match with one seat for each style, after its opening."""
    players = [f"{colour}:random" for colour in chance.choice(seatings(len(styles)))]
    state = initial(set_table(chance.getrandbits(63), {"players": players, **house}))
    while state.phase == "opening":
        state = after_command(state, "roll")
    return Playing(state, styles, places)


def play_out(
    matches: Sequence[Playing], network: Network, chance: random.Random, sample: float
) -> None:
    """Play the matches to their ends, keeping this share of the states that wait for a roll."""
    while matches := [match for match in matches if _play_to_question(match, chance, sample)]:
        moves = best_moves([match.state for match in matches], network)
        for match, move in zip(matches, moves, strict=True):
            match.state = after_command(match.state, move.command)


def _play_to_question(match: Playing, chance: random.Random, sample: float) -> bool:
    """Play until the model has to choose, and return False if the match ends first."""
    state = match.state
    while len(state.done) < match.places:
        style = match.styles[state.turn]
        if state.phase == "roll":
            if chance.random() < sample:
                match.seen.append(state)
            command = "roll"
        elif len(state.moves) == 1:
            command = state.moves[0].command
        elif style in _SIMPLE_BOTS:
            command = _SIMPLE_BOTS[style](state).command
        elif style == "sloppy" and chance.random() < _SLOPPINESS:
            command = pick_at_random(state).command
        else:
            break
        state = after_command(state, command)
    match.state = state
    return len(state.done) < match.places
