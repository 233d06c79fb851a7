"""The bonus for pieces in the goal, and the tables that get it."""

import numpy as np
import pytest

from core.madn.analysis.chances import chances_of, shipped_network
from core.madn.analysis.features import features_of
from core.madn.analysis.rows import positions_of, row_of
from core.madn.board import seatings
from tests.support.madn import seated

BOTH = {"must_capture": True, "backward_capture": True}


def with_yellow_ahead(players, options):
    colours = seatings(players)[0]
    return seated(*colours, head_start={"yellow": 1}, first=colours[1], **options).state


def gain(state):
    """Return what the bonus adds to yellow's chance."""
    positions = positions_of([row_of(state)])
    features = features_of(positions)
    bare = shipped_network().run(features._replace(bonus=np.zeros_like(features.bonus))).chances
    return chances_of([state])[0][0] - bare[positions.sides - 1, 0]


@pytest.mark.parametrize(
    ("players", "options"),
    [(5, BOTH), (6, BOTH), (6, {"must_capture": True}), (6, {"teams": True, **BOTH})],
)
def test_at_the_longest_tables_a_piece_in_the_goal_counts_for_more(players, options):
    assert gain(with_yellow_ahead(players, options)) > 0.04


@pytest.mark.parametrize(
    ("players", "options"), [(2, BOTH), (6, {"teams": True}), (5, {"must_capture": True}), (6, {})]
)
def test_elsewhere_the_network_answers_alone(players, options):
    assert gain(with_yellow_ahead(players, options)) == 0
