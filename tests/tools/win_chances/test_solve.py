"""The solver, on duels in which each player has one piece left."""

import numpy as np
import pytest

from core.madn.analysis.chances import shipped_table
from core.madn.analysis.duel import CERTAIN, LINEUPS, index_of
from tests.support.madn import B, given
from tools.win_chances import solve

ONE_LEFT = [lineup for lineup in LINEUPS if lineup[1] == 41]


def chance(table, yellow, red):
    return table[index_of(given(yellow=[yellow, 41, 42, 43], red=[red, 41, 42, 43]).state)]


@pytest.fixture(scope="module")
def table():
    return solve.solve([], ONE_LEFT)


def test_two_who_each_need_a_one_have_the_chances_of_a_geometric_series(table):
    """A 6 gives another roll, so a turn brings the 1 with a chance of a fifth."""
    assert chance(table, 39, 39) == pytest.approx(0.2 / (1 - 0.8**2))


def test_the_shipped_table_is_what_the_solver_finds(table):
    solved = np.flatnonzero(table)
    assert len(solved) > 1700
    assert shipped_table()[solved] / CERTAIN == pytest.approx(table[solved], abs=1e-5)


@pytest.mark.parametrize(
    ("rule", "yellow", "red", "helps"),
    [("three_rolls", B, 5, False), ("safe_start", 17, 0, True), ("backward_capture", 25, 3, True)],
)
def test_a_house_rule_changes_the_values(table, rule, yellow, red, helps):
    gain = chance(solve.solve([rule], ONE_LEFT), yellow, red) - chance(table, yellow, red)
    assert (gain if helps else -gain) > 0.01


def test_other_rules_cannot_overwrite_the_shipped_table(capsys):
    with pytest.raises(SystemExit):
        solve.main(["--flip", "barriers"])
    assert "--flip needs --out" in capsys.readouterr().err
