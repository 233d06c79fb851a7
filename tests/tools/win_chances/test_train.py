"""Learning the model."""

import random

import numpy as np
import pytest

from core.madn.analysis.chances import shipped_network
from core.madn.analysis.features import features_of
from core.madn.analysis.network import Network
from core.madn.analysis.rows import positions_of, row_of
from tools.win_chances.courses import COURSES
from tools.win_chances.learner import Learner, fresh_network, gradient
from tools.win_chances.play import after_simple_roll, new_match
from tools.win_chances.train import train


def some_features(players, teams):
    state, rows = new_match(random.Random(1), ["random"] * players, {"teams": teams}).state, []
    for _roll in range(60):
        state = after_simple_roll(state, "random")
        rows.append(row_of(state))
    return features_of(positions_of(rows[::3]))


@pytest.mark.parametrize("tables", ["small", pytest.param("large", marks=pytest.mark.slow)])
def test_training_is_fixed_by_its_seed(tables):
    course = COURSES[tables]
    first, again, other = (next(train(course, seed, 1, 1, 0.01)).score for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize(("players", "teams"), [(3, False), (6, True)])
def test_the_gradient_is_the_slope_of_the_cross_entropy(players, teams):
    features = some_features(players, teams)
    network = Network(*(weights.astype(np.float64) for weights in shipped_network(2)))
    slopes = gradient(network, features, np.eye(3)[:, :1])
    for name, slope in slopes._asdict().items():
        nudged = network._replace(**{name: getattr(network, name) + 1e-10 * slope})
        before, after = (-np.log(n.run(features).chances[0]).sum() for n in (network, nudged))
        assert (after - before) / 1e-10 == pytest.approx((slope**2).sum(), rel=0.01)


def test_steps_lead_towards_the_targets():
    features = some_features(2, teams=False)
    targets = shipped_network(2).run(features).chances
    start = fresh_network(features, np.random.default_rng(1))
    learner = Learner(start)
    for _step in range(4):
        learner.step([(features, targets)], rate=0.003)
    before, after = (
        -(targets * np.log(network.run(features).chances)).sum()
        for network in (start, learner.average)
    )
    assert after < before
