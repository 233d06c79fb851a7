"""The tools that train and measure the win-chance model."""

import random

import numpy as np
import pytest

from core.madn.analysis.chances import shipped_network
from core.madn.analysis.features import features_of, row_of
from core.madn.analysis.lookahead import after_command
from core.madn.analysis.network import Network
from core.madn.bots import BOTS
from tools.win_chances import measure
from tools.win_chances.calibration import Predictions, who_is_furthest
from tools.win_chances.learner import gradient
from tools.win_chances.play import new_match, play_out
from tools.win_chances.train import train


@pytest.mark.parametrize("teams", [False, True])
def test_training_is_fixed_by_its_seed(teams):
    first, again, other = (next(train(seed, 1, 2, teams)).score for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()


@pytest.mark.parametrize(("players", "teams"), [(3, False), (6, True)])
def test_the_gradient_is_the_slope_of_the_cross_entropy(players, teams):
    match = new_match(random.Random(1), ["random"] * players, {"teams": teams})
    play_out([match], shipped_network(), random.Random(1), sample=0.05)
    features = features_of([row_of(state) for state in match.seen])
    network = Network(*(weights.astype(np.float64) for weights in shipped_network(teams)))
    slopes = gradient(network, features, np.eye(3)[0])
    for name, slope in slopes._asdict().items():
        nudged = network._replace(**{name: getattr(network, name) + 1e-8 * slope})
        before, after = (-np.log(n.run(features).chances[:, 0]).mean() for n in (network, nudged))
        assert (after - before) / 1e-8 == pytest.approx((slope**2).sum(), rel=0.01)


def test_matches_played_side_by_side_end_as_the_bots_would_end_them():
    bots, chance = ["strong", "clever", "random"], random.Random(1)
    matches = [new_match(chance, bots, {}) for _match in range(3)]
    states = [match.state for match in matches]
    play_out(matches, shipped_network(), chance, sample=0)
    for state, match in zip(states, matches, strict=True):
        while not state.done:
            state = after_command(state, BOTS[bots[state.turn]](state))
        assert state == match.state


def test_the_plain_model_is_fitted_to_the_outcomes():
    progress, won = np.array([[1.0, 0]] * 4), np.array([[1.0, 0]] * 3 + [[0, 1]])
    assert who_is_furthest(progress, won)[0] == pytest.approx([0.75, 0.25])


def test_the_shipped_model_beats_who_is_furthest():
    chance, predictions = random.Random(1), Predictions()
    matches = [new_match(chance, ["clever"] * (2 + number % 3), {}) for number in range(150)]
    play_out(matches, shipped_network(), chance, sample=0.1)
    predictions.add(matches, shipped_network())
    model, plain = predictions.brier_scores()
    assert model < plain


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("calibration --players 2 --flip barriers", "Brier score"),
        ("strength clever", "strong wins"),
        ("calibration --teams --head-start mixed", "Brier score"),
        ("strength random --teams --players 6 --head-start 1", "random captures its partner in"),
    ],
)
def test_the_measuring_commands_print_their_figures(line, result, capsys):
    measure.main([*line.split(), "--matches", "4"])
    assert result in capsys.readouterr().out
