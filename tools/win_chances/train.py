"""Learns the model from simulated play by TD(lambda): ``python -m tools.win_chances.train``."""

import argparse
import gc
import random
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from core.madn import analysis
from core.madn.analysis.chances import model_file, shipped_network
from core.madn.analysis.features import Floats, features_of, racing_sides, row_of
from core.madn.analysis.network import Network
from core.madn.events import HouseRules
from core.madn.options import HOUSE_RULES
from core.madn.ranking import ranked_sides
from tools.win_chances.learner import Learner, fresh_network, widened
from tools.win_chances.play import ASSUMED_STYLES, Playing, new_match, play_out

Lesson = tuple[Floats, Floats]
"""The features and the target chances of positions with equally many sides."""

# Large tables are rarer because each of their matches gives many more positions.
_PLAYER_COUNTS = (2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6)
_TEAM_PLAYER_COUNTS = (4, 4, 4, 6)
_HEAD_STARTS_IN_TEAMS = (0, 0, 1, 2, 2, "mixed")
_OTHER_RULES, _PLAYED_ON = 0.2, 0.1
_SAMPLE = 0.35
_BATCH = 256
_ROUNDS_REMEMBERED = 4
_FIRST_RATE, _LAST_RATE = 3e-3, 3e-4
# How many sampled positions a target looks ahead, on average. At first only the real outcome is
# worth anything; later the model's own opinion is far less noisy.
_FIRST_HORIZON, _LAST_HORIZON = 60, 5
# Weights that are taken over skip the first, noisiest part of the schedule, which would undo them.
_SKIPPED_BY_TEAMS = 0.15


def train(seed: int, rounds: int, matches: int, teams: bool = False) -> Iterator[Network]:
    """Yield the model after each round of playing this many matches and learning from them.

    Single seats start from nothing, and teams from the shipped weights for single seats.
    """
    chance, shuffler = random.Random(f"training {seed}"), np.random.default_rng(seed)
    draw_match = _team_match if teams else _single_match
    width = features_of([row_of(draw_match(chance).state)]).shape[-1]
    learner = Learner(
        widened(shipped_network(), width) if teams else fresh_network(width, shuffler)
    )
    recent: deque[list[Lesson]] = deque(maxlen=_ROUNDS_REMEMBERED)
    skipped = _SKIPPED_BY_TEAMS if teams else 0
    for number in range(rounds):
        along = skipped + (1 - skipped) * number / rounds
        horizon = _FIRST_HORIZON * (_LAST_HORIZON / _FIRST_HORIZON) ** min(1, 2 * along)
        played = [draw_match(chance) for _match in range(matches)]
        play_out(played, learner.average, chance, _SAMPLE)
        recent.append(_lessons(played, learner.average, 1 - 1 / horizon))
        batches = [
            (features, targets, picks)
            for lessons in recent
            for features, targets in lessons
            for picks in np.array_split(
                shuffler.permutation(len(features)), -(-len(features) // _BATCH)
            )
        ]
        chance.shuffle(batches)
        rate = _FIRST_RATE * (_LAST_RATE / _FIRST_RATE) ** along
        for features, targets, picks in batches:
            learner.step(features[picks], targets[picks], rate * len(picks) / _BATCH)
        yield learner.average


def _single_match(chance: random.Random) -> Playing:
    return _match(chance, chance.choice(_PLAYER_COUNTS), {})


def _team_match(chance: random.Random) -> Playing:
    options = {"teams": True, "head_start": chance.choice(_HEAD_STARTS_IN_TEAMS)}
    return _match(chance, chance.choice(_TEAM_PLAYER_COUNTS), options)


def _match(chance: random.Random, players: int, options: dict[str, object]) -> Playing:
    # One rule at a time: compulsory captures in both directions make matches ten times as long.
    if chance.random() < _OTHER_RULES:
        rule = chance.choice(HOUSE_RULES)
        options[rule] = not getattr(HouseRules(), rule)
    sides = players // 2 if options.get("teams") else players
    places = sides - 1 if chance.random() < _PLAYED_ON else 1
    return new_match(chance, [chance.choice(ASSUMED_STYLES)] * players, options, places)


def _lessons(played: Sequence[Playing], network: Network, trace: float) -> list[Lesson]:
    by_sides = defaultdict(list)
    for match in played:
        sides = match.state.table.sides
        for place, winner in enumerate(ranked_sides(match.state)):
            race = [state for state in match.seen if state.places_taken == place]
            if not race:
                continue
            features = features_of([row_of(state) for state in race])
            order = np.array([list(map(sides.index, racing_sides(state))) for state in race])
            targets = np.zeros((len(race), len(sides)), np.float32)
            np.put_along_axis(targets, order, network.run(features).chances, axis=1)
            ahead = np.eye(len(sides), dtype=np.float32)[sides.index(winner)]
            for target in targets[::-1]:
                target[:], ahead = ahead, target + trace * (ahead - target)
            by_sides[order.shape[1]].append((features, np.take_along_axis(targets, order, axis=1)))
    return [
        (np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts]))
        for parts in by_sides.values()
    ]


def main() -> None:
    """Train, and write the model after every round."""
    parser = argparse.ArgumentParser(prog="python -m tools.win_chances.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--matches", type=int, default=300, help="in each round")
    parser.add_argument("--teams", action="store_true", help="train the network for teams")
    parser.add_argument("--out", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    out = options.out or Path(analysis.__file__).with_name(model_file(options.teams))
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    networks = train(options.seed, options.rounds, options.matches, options.teams)
    for number, network in enumerate(networks, 1):
        np.savez(out, **network._asdict())
        print(f"Round {number} of {options.rounds}", flush=True)


if __name__ == "__main__":
    main()
