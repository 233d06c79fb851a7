"""Random four-player MÄDN playouts, beside OpenSpiel's C++ game driven from Python."""

import random
from collections.abc import Callable, Iterator
from statistics import median
from time import process_time

import pyspiel

from benchmarks.harness.figure import Figure
from core.madn.simulation import playouts

_REACH = 0.25
_GAMES = 40
_ROUNDS = 9


def measure() -> Iterator[Figure]:
    """Yield both median speeds, in rolls a second."""
    rounds = [(_speed(_ours, seed), _speed(_peers, seed)) for seed in range(_ROUNDS)]
    ours, peers = (median(speeds) for speeds in zip(*rounds, strict=True))
    yield Figure(
        "Random playouts",
        f"{ours:,.0f} rolls/s ({ours / peers:.2f} x)",
        f"at least {_REACH} x",
        ours >= _REACH * peers,
        peer=f"OpenSpiel {peers:,.0f}",
    )


def _speed(play: Callable[[int], int], seed: int) -> float:
    start = process_time()
    return play(seed) / (process_time() - start)


def _ours(seed: int) -> int:
    return sum(playout.rolls for playout in playouts(["random"] * 4, _GAMES, seed))


def _peers(seed: int) -> int:
    game, choose = pyspiel.load_game("maedn", {"players": 4}), random.Random(seed).choice
    rolls = 0
    for _game in range(_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            rolls += state.is_chance_node()
            # The die is fair, so its legal actions are its outcomes: the peer's quickest way.
            state.apply_action(choose(state.legal_actions()))
    return rolls
