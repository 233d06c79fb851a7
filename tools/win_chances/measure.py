"""Measures the model on matches it has not seen: ``python -m tools.win_chances.measure``."""

import argparse
import gc
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from core.madn.analysis.chances import shipped_network
from core.madn.analysis.network import Network
from core.madn.board import PLAYER_COUNTS
from core.madn.bots import BOTS
from core.madn.events import HouseRules
from core.madn.options import HOUSE_RULES
from tools.win_chances.calibration import Predictions
from tools.win_chances.play import ASSUMED_STYLES, Playing, new_match, play_out

Seating = Callable[[int], Sequence[str]]
"""The style of each seat in the match with this number."""

_MATCHES_AT_ONCE = 2000
# Neighbouring positions say nearly the same, so a uniform sample of them loses little.
_SAMPLE = 0.05


def _calibration(options: argparse.Namespace, network: Network, chance: random.Random) -> None:
    def seating(number: int) -> list[str]:
        players = options.players[number % len(options.players)]
        if options.table == "mixed":
            return chance.choices(list(BOTS), k=players)
        style = chance.choice(ASSUMED_STYLES) if options.table == "assumed" else options.table
        return [style] * players

    house = {rule: not getattr(HouseRules(), rule) for rule in options.flip}
    predictions = Predictions()
    for matches in _played(options.matches, seating, house, network, chance, _SAMPLE):
        predictions.add(matches, network)
    tenths = predictions.tenths()
    print("Predictions  Predicted   Real")
    for count, predicted, real in tenths:
        print(f"{count:>11,} {predicted:>10.1%} {real:>6.1%}")
    gap = max(abs(tenth.predicted - tenth.real) for tenth in tenths)
    print(f"Largest gap: {100 * gap:.1f} points")
    print("Brier score: {:.4f}; who is furthest: {:.4f}".format(*predictions.brier_scores()))


def _strength(options: argparse.Namespace, network: Network, chance: random.Random) -> None:
    def seating(number: int) -> list[str]:
        return ["strong" if seat == number % 4 else options.against for seat in range(4)]

    house = {rule: not getattr(HouseRules(), rule) for rule in options.flip}
    wins = sum(
        match.styles[match.state.done[0]] == "strong"
        for matches in _played(options.matches, seating, house, network, chance, sample=0)
        for match in matches
    )
    rate = wins / options.matches
    error = (rate * (1 - rate) / options.matches) ** 0.5
    print(f"strong wins {rate:.2%} against three {options.against}, standard error {error:.2%}")


def _played(
    count: int,
    seating: Seating,
    house: Mapping[str, bool],
    network: Network,
    chance: random.Random,
    sample: float,
) -> Iterator[list[Playing]]:
    for start in range(0, count, _MATCHES_AT_ONCE):
        numbers = range(start, min(count, start + _MATCHES_AT_ONCE))
        matches = [new_match(chance, seating(number), house) for number in numbers]
        play_out(matches, network, chance, sample)
        yield matches


def main(arguments: Sequence[str] | None = None) -> None:
    """Print the figures that the command line asks for."""
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--seed", type=int, default=1)
    common.add_argument("--model", type=Path, help="another file than the shipped one")
    common.add_argument(
        "--flip", nargs="+", default=(), choices=HOUSE_RULES, help="rules to turn from the default"
    )
    parser = argparse.ArgumentParser("python -m tools.win_chances.measure", description=__doc__)
    commands = parser.add_subparsers(required=True)
    calibration = commands.add_parser("calibration", parents=[common])
    calibration.add_argument("--matches", type=int, default=20_000)
    calibration.add_argument("--table", default="assumed", choices=("assumed", "mixed", *BOTS))
    calibration.add_argument(
        "--players", nargs="+", type=int, default=PLAYER_COUNTS, choices=PLAYER_COUNTS
    )
    calibration.set_defaults(run=_calibration)
    strength = commands.add_parser("strength", parents=[common])
    strength.add_argument("against", choices=("random", "clever"))
    strength.add_argument("--matches", type=int, default=10_000)
    strength.set_defaults(run=_strength)

    options = parser.parse_args(arguments)
    network = Network(**np.load(options.model)) if options.model else shipped_network()
    # The word keeps these matches apart from those of the training, whatever the seeds.
    options.run(options, network, random.Random(f"measuring {options.seed}"))


if __name__ == "__main__":
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    main()
