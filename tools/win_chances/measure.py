"""Measures the model on matches it has not seen: ``python -m tools.win_chances.measure``."""

import argparse
import gc
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from core.madn.analysis.chances import shipped_network
from core.madn.analysis.network import Network
from core.madn.board import HEAD_STARTS, PLAYER_COUNTS, TEAM_PLAYER_COUNTS
from core.madn.bots import BOTS
from core.madn.events import HouseRules
from core.madn.options import HOUSE_RULES
from core.support.errors import Refused
from tools.win_chances.calibration import Predictions
from tools.win_chances.play import ASSUMED_STYLES, Playing, new_match, play_out

Seating = Callable[[int], Sequence[str]]
"""The style of each seat in the match with this number."""

_MATCHES_AT_ONCE = 2000
# Neighbouring positions say nearly the same, so a uniform sample of them loses little.
_SAMPLE = 0.05


def _calibration(options: argparse.Namespace, network: Network, chance: random.Random) -> None:
    counts = options.players or (TEAM_PLAYER_COUNTS if options.teams else PLAYER_COUNTS)

    def seating(number: int) -> list[str]:
        players = counts[number % len(counts)]
        if options.table == "mixed":
            return chance.choices(list(BOTS), k=players)
        style = chance.choice(ASSUMED_STYLES) if options.table == "assumed" else options.table
        return [style] * players

    predictions = Predictions()
    for matches in _played(options, seating, network, chance, _SAMPLE):
        predictions.add(matches, network)
    tenths = predictions.tenths()
    print("Predictions  Predicted   Real")
    for count, predicted, real in tenths:
        print(f"{count:>11,} {predicted:>10.1%} {real:>6.1%}")
    gap = max(abs(tenth.predicted - tenth.real) for tenth in tenths)
    print(f"Largest gap: {100 * gap:.1f} points")
    print("Brier score: {:.4f}; who is furthest: {:.4f}".format(*predictions.brier_scores()))


def _strength(options: argparse.Namespace, network: Network, chance: random.Random) -> None:
    sides = options.players // 2 if options.teams else options.players

    def seating(number: int) -> list[str]:
        seats = range(options.players)
        return ["strong" if seat % sides == number % sides else options.against for seat in seats]

    wins = 0
    could_spare: Counter[str] = Counter()
    did_not_spare: Counter[str] = Counter()
    for matches in _played(options, seating, network, chance, sample=0):
        for match in matches:
            wins += match.styles[match.state.done[0]] == "strong"
            could_spare += match.could_spare
            did_not_spare += match.did_not_spare
    rate = wins / options.matches
    error = (rate * (1 - rate) / options.matches) ** 0.5
    print(f"strong wins {rate:.2%} against {options.against}, standard error {error:.2%}")
    for style, choices in could_spare.items():
        print(f"{style} captures its partner in {did_not_spare[style]:,} of {choices:,} choices")


def _played(
    options: argparse.Namespace,
    seating: Seating,
    network: Network,
    chance: random.Random,
    sample: float,
) -> Iterator[list[Playing]]:
    rules = {
        **{rule: not getattr(HouseRules(), rule) for rule in options.flip},
        "teams": options.teams,
        "head_start": int(ahead) if (ahead := options.head_start).isdigit() else ahead,
    }
    for start in range(0, options.matches, _MATCHES_AT_ONCE):
        numbers = range(start, min(options.matches, start + _MATCHES_AT_ONCE))
        matches = [new_match(chance, seating(number), rules) for number in numbers]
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
    common.add_argument("--teams", action="store_true")
    common.add_argument("--head-start", default="0", choices=(*map(str, HEAD_STARTS), "mixed"))
    parser = argparse.ArgumentParser("python -m tools.win_chances.measure", description=__doc__)
    commands = parser.add_subparsers(required=True)
    calibration = commands.add_parser("calibration", parents=[common])
    calibration.add_argument("--matches", type=int, default=20_000)
    calibration.add_argument("--table", default="assumed", choices=("assumed", "mixed", *BOTS))
    calibration.add_argument("--players", nargs="+", type=int, choices=PLAYER_COUNTS)
    calibration.set_defaults(run=_calibration)
    strength = commands.add_parser("strength", parents=[common])
    strength.add_argument("against", choices=("random", "clever"))
    strength.add_argument("--matches", type=int, default=10_000)
    strength.add_argument("--players", type=int, default=4, choices=PLAYER_COUNTS)
    strength.set_defaults(run=_strength)

    options = parser.parse_args(arguments)
    network = Network(**np.load(options.model)) if options.model else shipped_network(options.teams)
    # The word keeps these matches apart from those of the training, whatever the seeds.
    chance = random.Random(f"measuring {options.seed}")
    try:
        options.run(options, network, chance)
    except Refused as refusal:
        parser.error(str(refusal))


if __name__ == "__main__":
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    main()
