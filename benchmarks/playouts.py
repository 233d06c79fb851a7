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
    """Yield the median speeds, in rolls a second."""
    players = (_ours, _peers, _peers_in_a_bare_loop)
    rounds = [[_speed(play, seed) for play in players] for seed in range(_ROUNDS)]
    ours, peers, bare = (median(speeds) for speeds in zip(*rounds, strict=True))
    yield Figure(
        "Random playouts",
        f"{ours:,.0f} rolls/s ({ours / peers:.2f} x)",
        f"at least {_REACH} x",
        ours >= _REACH * peers,
        peer=f"OpenSpiel {peers:,.0f}",
    )
    yield Figure("Beside its barest loop", f"{ours / bare:.2f} x", peer=f"OpenSpiel {bare:,.0f}")


def _speed(play: Callable[[int], int], seed: int) -> float:
    start = process_time()
    return play(seed) / (process_time() - start)


def _ours(seed: int) -> int:
    return sum(playout.rolls for playout in playouts(["random"] * 4, _GAMES, seed))


def _peers(seed: int) -> int:
    game, chance = pyspiel.load_game("maedn", {"players": 4}), random.Random(seed)
    roll, choose, rolls = chance.randrange, chance.choice, 0
    for _game in range(_GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                rolls += 1
                state.apply_action(roll(6))
            else:
                state.apply_action(choose(state.legal_actions()))
    return rolls


def _peers_in_a_bare_loop(seed: int) -> int:
    """Rely on a move or a pass after every roll, and scale floats instead of drawing integers."""
    game, fraction = pyspiel.load_game("maedn", {"players": 4}), random.Random(seed).random
    rolls = 0
    for _game in range(_GAMES):
        state = game.new_initial_state()
        is_over, apply, legal = state.is_terminal, state.apply_action, state.legal_actions
        while not is_over():
            rolls += 1
            apply(int(6 * fraction()))
            actions = legal()
            apply(actions[int(len(actions) * fraction())])
    return rolls
