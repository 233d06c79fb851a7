"""Solves the short duel by value iteration: ``python -m tools.win_chances.solve``."""

import argparse
import gc
from array import array
from collections.abc import Iterator, Sequence
from itertools import product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from core.madn import analysis
from core.madn.analysis.chances import TABLE_FILE
from core.madn.analysis.duel import CERTAIN, LINEUPS, TABLE_SIZE, index_of
from core.madn.analysis.lookahead import after_each_face, after_each_move
from core.madn.analysis.network import Doubles
from core.madn.events import HouseRules
from core.madn.evolve import TRIES_FOR_A_SIX, has_three_tries, initial
from core.madn.given_position import checked_pieces
from core.madn.moves import SIX
from core.madn.options import HOUSE_RULES, set_table
from core.madn.state import State
from core.support.errors import Refused

Indexes = NDArray[np.int32]

_TOLERANCE = 1e-8
# Each block already uses the new values of those before it, which saves most of the sweeps.
_BLOCK = 2000


def flipped(rules: Sequence[str]) -> dict[str, bool]:
    """Return the options that turn these house rules from their defaults."""
    return {rule: not getattr(HouseRules(), rule) for rule in rules}


def first_position(flips: Sequence[str]) -> State:
    """Return a short duel before its first roll, with these house rules turned."""
    return initial(set_table(0, {**flipped(flips), "head_start": 2, "first": "yellow"}))


def solve(flips: Sequence[str], lineups: Sequence[tuple[int, ...]] = LINEUPS) -> Doubles:
    """Return the roller's chance with perfect play, by ``index_of``.

    Args:
        flips: The house rules to turn from their defaults.
        lineups: The ways to place a player's pieces. No move may lead out of them.
    """
    positions, outcomes = _transitions(_positions(first_position(flips), lineups))
    # The second half holds the chances of the player who waits. What is no position keeps its 0,
    # and that includes being in turn when the other is home.
    chances = np.repeat([0.0, 1.0], TABLE_SIZE)
    blocks = [
        (positions[start : start + _BLOCK], outcomes[..., start : start + _BLOCK].copy())
        for start in range(0, len(positions), _BLOCK)
    ]
    change = 1.0
    while change > _TOLERANCE:
        change = 0.0
        for indexes, options in reversed(blocks):
            better = chances.take(options).max(axis=0).mean(axis=0)
            change = max(change, np.abs(better - chances[indexes]).max())
            chances[indexes], chances[indexes + TABLE_SIZE] = better, 1 - better
    return chances[:TABLE_SIZE]


def save(chances: Doubles, path: Path) -> None:
    """Write a table as the program reads it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    np.savez_compressed(path, chances=np.rint(chances * CERTAIN).astype(np.uint16))


def _positions(start: State, lineups: Sequence[tuple[int, ...]]) -> Iterator[State]:
    """Yield every position that the rules allow, with the first seat to roll."""
    table = start.table
    for pieces in product(lineups, repeat=2):
        try:
            checked_pieces(table, dict(zip(table.colours, pieces, strict=True)))
        except Refused:
            continue
        state = start._replace(pieces=pieces)
        yield state
        if has_three_tries(state):
            yield from (state._replace(tries=tries) for tries in range(1, TRIES_FOR_A_SIX))


def _transitions(states: Iterator[State]) -> tuple[Indexes, Indexes]:
    """Return the positions' indexes, and those of their outcomes by move, face and position."""
    positions, counts, outcomes = array("i"), array("i"), array("i")
    for state in states:
        positions.append(index_of(state))
        for rolled in after_each_face(state):
            ends = after_each_move(rolled) or [rolled]
            counts.append(len(ends))
            for end in ends:
                outcomes.append(index_of(end) + TABLE_SIZE * end.turn)
    # A roll with fewer moves than the most repeats its last.
    last = np.cumsum(counts) - 1
    first = last + 1 - counts
    padded = [np.take(outcomes, np.minimum(first + move, last)) for move in range(max(counts))]
    return np.array(positions), np.reshape(padded, (-1, len(positions), SIX)).transpose(0, 2, 1)


def main(arguments: Sequence[str] | None = None) -> None:
    """Solve the duel under the rules that the command line asks for, and write the table."""
    parser = argparse.ArgumentParser("python -m tools.win_chances.solve", description=__doc__)
    parser.add_argument(
        "--flip", nargs="+", default=(), choices=HOUSE_RULES, help="rules to turn from the default"
    )
    parser.add_argument("--out", type=Path, help="another file than the shipped one")
    options = parser.parse_args(arguments)
    if options.flip and not options.out:
        parser.error("the shipped table is for the default rules, so --flip needs --out")
    chances = solve(options.flip)
    save(chances, options.out or Path(analysis.__file__).with_name(TABLE_FILE))
    print(f"Whoever rolls first wins {chances[index_of(first_position(options.flip))]:.2%}")


if __name__ == "__main__":
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    main()
