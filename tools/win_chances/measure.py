"""Measures the model on matches it has not seen: ``python -m tools.win_chances.measure``."""

import argparse
import gc
import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np

from core.madn.analysis.certainty import MODEL_MARGIN
from core.madn.analysis.chances import shipped_network
from core.madn.analysis.network import Network
from core.madn.board import HEAD_STARTS, PLAYER_COUNTS, TEAM_PLAYER_COUNTS
from core.madn.bots import BOTS
from core.madn.options import HOUSE_RULES
from core.support.errors import Refused
from tools.win_chances import duels
from tools.win_chances.calibration import Predictions
from tools.win_chances.play import SIMPLE_BOTS, Playing, new_match, play_out
from tools.win_chances.solve import first_position, flipped

Seating = Callable[[int], Sequence[str]]
"""The bot in each seat of the match with this number."""

_MATCHES_AT_ONCE = 500


def _duels(options: argparse.Namespace, network: Network | None, chance: random.Random) -> None:
    print("  Error    Loss  Perfect called mistakes  Blunders flagged  Rules turned")
    choices: list[duels.Choice] = []
    for flips in duels.FOR_TUNING if options.tuning else duels.HELD_OUT:
        table = duels.solved(flips, options.tables)
        found = duels.compare(
            first_position(flips), table, network or shipped_network(2), options.matches, chance
        )
        print(
            f"{100 * found.mean_error():>7.2f} {100 * found.mean_loss():>7.3f}",
            f"{found.perfect_called_mistakes(options.margin):>24.2%}",
            f"{found.blunders_flagged(options.margin):>17.1%} ",
            *flips or ["none"],
        )
        choices += found.choices
    needed = duels.margin_needed(choices)
    print(f"A margin of {needed:.4f} calls 1 % of all {len(choices):,} perfect choices mistakes")


def _calibration(
    options: argparse.Namespace, network: Network | None, chance: random.Random
) -> None:
    counts = options.players or (TEAM_PLAYER_COUNTS if options.teams else PLAYER_COUNTS)

    def seating(number: int) -> list[str]:
        bots = list(BOTS) if options.table == "mixed" else [options.table]
        return chance.choices(bots, k=counts[number % len(counts)])

    predictions = Predictions()
    for matches in _new_matches(options, seating, chance):
        predictions.play(matches, network)
    tenths = predictions.tenths()
    print("Predictions  Predicted    Won  Without luck  Standard error")
    for count, predicted, won, real, error in tenths:
        print(f"{count:>11,} {predicted:>10.1%} {won:>6.1%} {real:>13.1%} {error:>15.1%}")
    worst = max(tenths, key=lambda tenth: tenth.gap)
    print(f"Largest gap: {100 * worst.gap:.1f} points, standard error {100 * worst.error:.1f}")
    print("Brier score: {:.4f}; who is furthest: {:.4f}".format(*predictions.brier_scores()))


def _strength(options: argparse.Namespace, network: Network | None, chance: random.Random) -> None:
    sides = options.players // 2 if options.teams else options.players

    def seating(number: int) -> list[str]:
        seats = range(options.players)
        return ["strong" if seat % sides == number % sides else options.against for seat in seats]

    wins = 0
    for matches in _new_matches(options, seating, chance):
        play_out(matches, network)
        wins += sum(match.bots[match.state.done[0]] == "strong" for match in matches)
    rate = wins / options.matches
    error = (rate * (1 - rate) / options.matches) ** 0.5
    print(f"strong wins {rate:.2%} against {options.against}, standard error {error:.2%}")


def _new_matches(
    options: argparse.Namespace, seating: Seating, chance: random.Random
) -> Iterator[list[Playing]]:
    def rules() -> dict[str, object]:
        drawn = [rule for rule in HOUSE_RULES if options.any_rules and chance.random() < 0.5]
        head_start = int(ahead) if (ahead := options.head_start).isdigit() else ahead
        flips = flipped([*options.flip, *drawn])
        return {**flips, "teams": options.teams, "head_start": head_start}

    for start in range(0, options.matches, _MATCHES_AT_ONCE):
        numbers = range(start, min(options.matches, start + _MATCHES_AT_ONCE))
        yield [new_match(chance, seating(number), rules()) for number in numbers]


def _parser() -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--seed", type=int, default=1)
    common.add_argument("--model", type=Path, help="another file than the shipped one")
    variant = argparse.ArgumentParser(add_help=False, parents=[common])
    variant.add_argument(
        "--flip", nargs="+", default=(), choices=HOUSE_RULES, help="rules to turn from the default"
    )
    variant.add_argument("--any-rules", action="store_true", help="draw the rules for each match")
    variant.add_argument("--teams", action="store_true")
    variant.add_argument("--head-start", default="0", choices=(*map(str, HEAD_STARTS), "mixed"))
    parser = argparse.ArgumentParser("python -m tools.win_chances.measure", description=__doc__)
    commands = parser.add_subparsers(required=True)
    solved = commands.add_parser("duels", parents=[common])
    solved.add_argument("--matches", type=int, default=3000, help="under each set of rules")
    solved.add_argument("--tuning", action="store_true", help="instead of the held-out rules")
    solved.add_argument("--margin", type=float, default=MODEL_MARGIN)
    solved.add_argument("--tables", type=Path, default="build/duels", help="keeps solved duels")
    solved.set_defaults(run=_duels)
    calibration = commands.add_parser("calibration", parents=[variant])
    calibration.add_argument("--matches", type=int, default=500)
    calibration.add_argument("--table", default="strong", choices=(*BOTS, "mixed"))
    calibration.add_argument("--players", nargs="+", type=int, choices=PLAYER_COUNTS)
    calibration.set_defaults(run=_calibration)
    strength = commands.add_parser("strength", parents=[variant])
    strength.add_argument("against", choices=SIMPLE_BOTS)
    strength.add_argument("--matches", type=int, default=10_000)
    strength.add_argument("--players", type=int, default=4, choices=PLAYER_COUNTS)
    strength.set_defaults(run=_strength)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    """Print the figures that the command line asks for."""
    parser = _parser()
    options = parser.parse_args(arguments)
    network = options.model and Network(**np.load(options.model))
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
