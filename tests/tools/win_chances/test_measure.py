"""Measuring the model."""

import random

import numpy as np
import pytest

from core.madn.analysis.chances import shipped_network, shipped_table
from tools.win_chances import measure
from tools.win_chances.calibration import Predictions, who_is_furthest
from tools.win_chances.duels import FOR_TUNING
from tools.win_chances.play import new_match


def predictions_in_short_duels(network):
    chance, predictions = random.Random(1), Predictions()
    matches = [new_match(chance, ["strong"] * 2, {"head_start": 2}) for _match in range(30)]
    predictions.play(matches, network)
    return predictions


def test_the_plain_model_is_fitted_to_the_outcomes():
    progress, won = np.array([[1.0, 0]] * 4), np.array([[1.0, 0]] * 3 + [[0, 1]])
    assert who_is_furthest(progress, won)[0] == pytest.approx([0.75, 0.25])


def test_exact_chances_have_no_gap():
    assert max(tenth.gap for tenth in predictions_in_short_duels(None).tenths()) < 0.001


def test_a_model_that_is_too_sure_has_a_gap():
    too_sure = shipped_network(2)._replace(score=2 * shipped_network(2).score)
    tenths = predictions_in_short_duels(too_sure).tenths()
    assert tenths[-2].predicted - tenths[-2].real > 0.08


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("calibration --players 2 --flip barriers --head-start 2", "Brier score"),
        ("calibration --players 2 --any-rules --table mixed --head-start 2", "Largest gap"),
        ("strength clever --head-start mixed", "strong wins"),
        ("strength random --teams --players 6 --head-start 2", "strong wins"),
    ],
)
def test_the_measuring_commands_print_their_figures(line, result, capsys):
    measure.main([*line.split(), "--matches", "4"])
    assert result in capsys.readouterr().out


def test_duels_are_judged_by_the_tables_that_were_kept(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(measure.duels, "FOR_TUNING", FOR_TUNING[:1])
    np.savez(tmp_path / "default.npz", chances=shipped_table())
    measure.main(["duels", "--tuning", "--matches", "10", "--tables", str(tmp_path)])
    error, *_others, rules = capsys.readouterr().out.splitlines()[1].split()
    assert 0 < float(error) < 2
    assert rules == "none"
