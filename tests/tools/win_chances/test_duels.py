"""Holding the model against exact values."""

import random

import pytest

from core.madn.analysis.certainty import MODEL_MARGIN
from core.madn.analysis.chances import shipped_network, shipped_table
from core.madn.analysis.duel import CERTAIN
from tools.win_chances.duels import FOR_TUNING, HELD_OUT, Choice, Comparison, compare, margin_needed
from tools.win_chances.solve import first_position


def test_the_figures_count_what_they_say():
    found = Comparison(
        errors=[0.01, -0.03],
        choices=[
            Choice(exact=[0.5, 0.4, 0.45], model=[0.5, 0.4, 0.495]),
            Choice(exact=[0.5, 0.48], model=[0.5, 0.52]),
        ],
    )
    assert found.mean_error() == pytest.approx(0.02)
    assert found.mean_loss() == pytest.approx(0.01)
    assert [found.perfect_called_mistakes(margin) for margin in (0.01, 0.03)] == [0.5, 0]
    assert [found.blunders_flagged(margin) for margin in (0.001, 0.01)] == [1, 0.5]


def test_the_margin_needed_leaves_one_perfect_choice_in_a_hundred_called_a_mistake():
    choices = [Choice(exact=[0.6, 0.5], model=[0.5, 0.5 + off / 1000]) for off in range(200)]
    assert Comparison([], choices).perfect_called_mistakes(margin_needed(choices)) == 0.01


def test_the_duels_that_judge_are_not_those_that_tune():
    assert set(map(frozenset, HELD_OUT)).isdisjoint(map(frozenset, FOR_TUNING))


def test_the_model_alone_is_close_to_the_shipped_table():
    table = shipped_table() / CERTAIN
    found = compare(first_position([]), table, shipped_network(2), 150, random.Random(1))
    assert 0 < found.mean_error() < 0.01
    assert 0 < found.mean_loss() < 0.0008
    assert MODEL_MARGIN / 2 < margin_needed(found.choices) < MODEL_MARGIN
    assert found.blunders_flagged(MODEL_MARGIN) > 0.9
