"""Many matches played side by side by the real rules, so that the model can answer in batches."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from core.madn.analysis.chances import best_moves
from core.madn.analysis.lookahead import after_command
from core.madn.analysis.network import Network
from core.madn.board import HEAD_STARTS, seatings
from core.madn.bots import pick_at_random, pick_capture_or_front
from core.madn.evolve import initial
from core.madn.options import set_table
from core.madn.reasons import spares_partner
from core.madn.state import Move, State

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
        could_spare: By style, the choices between capturing the partner and not.
        did_not_spare: By style, how many of those captured the partner.
    """

    state: State
    styles: Sequence[str]
    places: int = 1
    seen: list[State] = field(default_factory=list)
    could_spare: Counter[str] = field(default_factory=Counter)
    did_not_spare: Counter[str] = field(default_factory=Counter)

    def after_choice(self, state: State, move: Move) -> State:
        """Return the state after one of several moves, and note how it treats the partner."""
        if spares_partner(state, move):
            self.could_spare[self.styles[state.turn]] += 1
        elif any(spares_partner(state, other) for other in state.moves):
            self.could_spare[self.styles[state.turn]] += 1
            self.did_not_spare[self.styles[state.turn]] += 1
        return after_command(state, move.command)


def new_match(
    chance: random.Random, styles: Sequence[str], options: Mapping[str, object], places: int = 1
) -> Playing:
    """Return a match with one seat for each style, after its opening.

    The options are those of a match. A ``head_start`` of "mixed" draws one for each seat.
    """
    colours = chance.choice(seatings(len(styles)))
    options = {**options, "players": [f"{colour}:random" for colour in colours]}
    if options.get("head_start") == "mixed":
        options["head_start"] = {colour: chance.choice(HEAD_STARTS) for colour in colours}
    state = initial(set_table(chance.getrandbits(63), options))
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
            match.state = match.after_choice(match.state, move)


def _play_to_question(match: Playing, chance: random.Random, sample: float) -> bool:
    """Play until the model has to choose, and return False if the match ends first."""
    state = match.state
    seats_to_finish = match.places * len(state.table.sides[0])
    while len(state.done) < seats_to_finish:
        style = match.styles[state.turn]
        if state.phase == "roll":
            if chance.random() < sample:
                match.seen.append(state)
            state = after_command(state, "roll")
        elif len(state.moves) == 1:
            state = after_command(state, state.moves[0].command)
        elif style in _SIMPLE_BOTS:
            state = match.after_choice(state, _SIMPLE_BOTS[style](state))
        elif style == "sloppy" and chance.random() < _SLOPPINESS:
            state = match.after_choice(state, pick_at_random(state))
        else:
            break
    match.state = state
    return len(state.done) < seats_to_finish
