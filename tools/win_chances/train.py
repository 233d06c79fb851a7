"""Learns the model from simulated play by TD(lambda): ``python -m tools.win_chances.train``."""

import argparse
import gc
import random
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from core.madn import analysis
from core.madn.analysis.chances import MODEL_FILE
from core.madn.analysis.features import Floats, features_of, racing_seats, row_of
from core.madn.analysis.network import Network
from core.madn.events import HouseRules
from core.madn.options import HOUSE_RULES
from tools.win_chances.learner import Learner
from tools.win_chances.play import ASSUMED_STYLES, Playing, new_match, play_out

Lesson = tuple[Floats, Floats]
"""The features and the target chances of positions with equally many seats."""

# Large tables are rarer because each of their matches gives many more positions.
_PLAYER_COUNTS = (2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 5, 6)
_OTHER_RULES, _PLAYED_ON = 0.2, 0.1
_SAMPLE = 0.35
_BATCH = 256
_ROUNDS_REMEMBERED = 4
_FIRST_RATE, _LAST_RATE = 3e-3, 3e-4
# How many sampled positions a target looks ahead, on average. At first only the real outcome is
# worth anything; later the model's own opinion is far less noisy.
_FIRST_HORIZON, _LAST_HORIZON = 60, 5


def train(seed: int, rounds: int, matches: int) -> Iterator[Network]:
    """Yield the model after each round of playing this many matches and learning from them."""
    chance, shuffler = random.Random(f"training {seed}"), np.random.default_rng(seed)
    learner = Learner(features_of([row_of(_training_match(chance).state)]).shape[-1], shuffler)
    recent: deque[list[Lesson]] = deque(maxlen=_ROUNDS_REMEMBERED)
    for number in range(rounds):
        along = number / rounds
        horizon = _FIRST_HORIZON * (_LAST_HORIZON / _FIRST_HORIZON) ** min(1, 2 * along)
        played = [_training_match(chance) for _match in range(matches)]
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


def _training_match(chance: random.Random) -> Playing:
    players, house = chance.choice(_PLAYER_COUNTS), {}
    # One rule at a time: compulsory captures in both directions make matches ten times as long.
    if chance.random() < _OTHER_RULES:
        rule = chance.choice(HOUSE_RULES)
        house[rule] = not getattr(HouseRules(), rule)
    places = players - 1 if chance.random() < _PLAYED_ON else 1
    return new_match(chance, [chance.choice(ASSUMED_STYLES)] * players, house, places)


def _lessons(played: Sequence[Playing], network: Network, trace: float) -> list[Lesson]:
    by_seats = defaultdict(list)
    for match in played:
        for place, winner in enumerate(match.state.done):
            race = [state for state in match.seen if len(state.done) == place]
            if not race:
                continue
            features = features_of([row_of(state) for state in race])
            seats = np.array([racing_seats(state) for state in race])
            targets = np.zeros((len(race), len(match.styles)), np.float32)
            np.put_along_axis(targets, seats, network.run(features).chances, axis=1)
            ahead = np.eye(len(match.styles), dtype=np.float32)[winner]
            for target in targets[::-1]:
                target[:], ahead = ahead, target + trace * (ahead - target)
            by_seats[seats.shape[1]].append((features, np.take_along_axis(targets, seats, axis=1)))
    return [
        (np.concatenate([part[0] for part in parts]), np.concatenate([part[1] for part in parts]))
        for parts in by_seats.values()
    ]


def main() -> None:
    """Train, and write the model after every round."""
    parser = argparse.ArgumentParser(prog="python -m tools.win_chances.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=80)
    parser.add_argument("--matches", type=int, default=300, help="in each round")
    parser.add_argument("--out", type=Path, default=Path(analysis.__file__).with_name(MODEL_FILE))
    options = parser.parse_args()
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    for number, network in enumerate(train(options.seed, options.rounds, options.matches), 1):
        np.savez(options.out, **network._asdict())
        print(f"Round {number} of {options.rounds}", flush=True)


if __name__ == "__main__":
    main()
