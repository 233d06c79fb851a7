"""Learns the model by playing against itself: ``python -m tools.win_chances.train``."""

import argparse
import gc
import random
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from core.madn import analysis
from core.madn.analysis.features import features_of
from core.madn.analysis.network import Network
from core.madn.analysis.rows import positions_of, row_of, shape_of
from core.madn.lengths import expected_rolls
from core.madn.options import HOUSE_RULES
from tools.win_chances.courses import COURSES, Course
from tools.win_chances.hindsight import Rolls, play_on
from tools.win_chances.learner import Learner, Lesson, fresh_network
from tools.win_chances.play import Playing, after_simple_roll, new_match
from tools.win_chances.solve import flipped

_HEAD_STARTS = (0, 0, 0, 1, 2, "mixed")
_HEAD_STARTS_IN_DUELS = (0, 1, 2, 2, 2, "mixed")
_DEFAULT_RULES_IN_DUELS = 0.05
_FLIPPED, _FLIPPED_IF_LIKELY = 0.4, 0.7
_PLAYED_ON = 0.15
# The tables take turns, so that the model meets many settings and still answers in batches.
_SHIFTS = 8
_MOST_SKIPPED = 200
_BATCH = 512
_ROUNDS_REMEMBERED = 3
_WARM_UP = 5


class Table:
    """A setting under which match after match is played. Long matches thus crowd out no others."""

    def __init__(self, course: Course, chance: random.Random) -> None:
        self._chance = chance
        ((self._players, teams),) = chance.choices(
            list(course.tables), list(course.tables.values())
        )
        is_duel = self._players == 2
        by_default = chance.random() < (
            _DEFAULT_RULES_IN_DUELS if is_duel else course.default_rules
        )
        odds = dict.fromkeys(HOUSE_RULES, _FLIPPED)
        odds |= dict.fromkeys(course.likely_rules, _FLIPPED_IF_LIKELY)
        flips = [] if by_default else [rule for rule in odds if chance.random() < odds[rule]]
        head_start = chance.choice(_HEAD_STARTS_IN_DUELS if is_duel else _HEAD_STARTS)
        self._options = {**flipped(flips), "teams": teams, "head_start": head_start}
        self._plays_on = chance.random() < _PLAYED_ON
        self._match = self._new_match()
        self._length = expected_rolls(self._match.state.table.setup)
        self._skip(self._length)

    def match(self) -> Playing:
        """Return the match, some rolls after it was last seen."""
        self._skip(min(self._length / 6, _MOST_SKIPPED))
        return self._match

    def _skip(self, most: float) -> None:
        """Let a simple bot play on, which is cheap and leads to positions that strong avoids."""
        bot = self._chance.choice(("clever", "clever", "random"))
        self._replace_if_over()
        for _roll in range(int(self._chance.uniform(0, most))):
            self._match.state = after_simple_roll(self._match.state, bot)
            self._replace_if_over()

    def _replace_if_over(self) -> None:
        state = self._match.state
        if state.done and (state.phase == "over" or not self._plays_on):
            self._match = self._new_match()

    def _new_match(self) -> Playing:
        return new_match(self._chance, ["strong"] * self._players, self._options)


def train(
    course: Course, seed: int, rounds: int, matches: int, rate: float, start: Network | None = None
) -> Iterator[Network]:
    """Yield the model after each round of playing on in this many matches, and learning.

    Args:
        course: What is played.
        seed: Fixes the run.
        rounds: Over these the rate falls to nothing.
        matches: How many are played side by side.
        rate: The size of the first steps.
        start: Weights to go on from.
    """
    chance = random.Random(f"training {seed}")
    shifts = [[Table(course, chance) for _match in range(matches)] for _shift in range(_SHIFTS)]
    example = features_of(positions_of([row_of(shifts[0][0].match().state)]))
    learner = Learner(start or fresh_network(example, np.random.default_rng(seed)))
    recent: deque[list[list[Lesson]]] = deque(maxlen=_ROUNDS_REMEMBERED)
    for number in range(rounds):
        left = 1 - number / rounds
        playing = [table.match() for table in shifts[number % _SHIFTS]]
        trace = course.traces[0] * left + course.traces[1] * (1 - left)
        played = play_on(playing, learner.average, course.rolls, trace)
        recent.append(_batches(played[:: course.every], chance))
        batches = [batch for batches in recent for batch in batches]
        chance.shuffle(batches)
        for batch in batches:
            learner.step(batch, rate * min(left, (number + 1) / _WARM_UP))
        yield learner.average


def _batches(played: Sequence[Rolls], chance: random.Random) -> list[list[Lesson]]:
    """Return the positions shuffled into batches, each with its share of every shape."""
    by_shape = defaultdict(list)
    for _matches, states, worth in played:
        for row, target in zip(map(row_of, states), worth.tolist(), strict=True):
            by_shape[shape_of(row)].append((row, target))
    count = -(-sum(map(len, by_shape.values())) // _BATCH)
    batches: list[list[Lesson]] = [[] for _batch in range(count)]
    for examples in by_shape.values():
        chance.shuffle(examples)
        for number, batch in enumerate(batches[: len(examples)]):
            rows, targets = zip(*examples[number::count], strict=True)
            positions = positions_of(rows)
            by_side = np.take_along_axis(np.transpose(targets), positions.seats, axis=0)
            batch.append((features_of(positions), by_side[: positions.sides]))
    return batches


def main() -> None:
    """Train, and write the model after every round."""
    parser = argparse.ArgumentParser(prog="python -m tools.win_chances.train", description=__doc__)
    parser.add_argument("tables", choices=COURSES, help="which of the two sets of weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--matches", type=int, default=512, help="in each round")
    parser.add_argument("--rate", type=float, default=2e-3, help="the size of the first steps")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, help="another file than the shipped one")
    options = parser.parse_args()
    course = COURSES[options.tables]
    out = options.out or Path(analysis.__file__).with_name(course.file)
    start = options.start and Network(**np.load(options.start))
    # States form no cycles, and searching so many of them for one is slow.
    gc.disable()
    networks = train(course, options.seed, options.rounds, options.matches, options.rate, start)
    for number, network in enumerate(networks, 1):
        np.savez(out, **network._asdict())
        print(f"Round {number} of {options.rounds}", flush=True)


if __name__ == "__main__":
    main()
