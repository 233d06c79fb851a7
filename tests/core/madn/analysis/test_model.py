"""What the model is told about a position, and what its answers cannot depend on."""

import pytest

from core.madn.analysis.chances import chances_of
from core.madn.analysis.contact import Contact
from core.madn.analysis.lookahead import after_each_face
from core.madn.analysis.rows import positions_of, row_of
from core.madn.board import CROSS, seatings
from tests.support.madn import B, given, seated


@pytest.mark.parametrize(
    ("yellow", "red", "rules", "hits"),
    [
        ([22, 25, 42, 43], [7, 41, 42, 43], {}, 2),
        ([B, 21, 42, 43], [7, 41, 42, 43], {}, 0),
        ([B, 0, 22, 43], [7, 26, 42, 43], {}, 1),
        ([38, 41, 42, 43], [21, 41, 42, 43], {}, 0),
        ([30, 41, 42, 43], [7, 41, 42, 43], {}, 0),
        ([30, 41, 42, 43], [7, 41, 42, 43], {"backward_capture": True}, 1),
        ([2, 41, 42, 43], [20, 41, 42, 43], {"backward_capture": True}, 0),
        ([22, 41, 42, 43], [7, 7, 42, 43], {"barriers": True}, 0),
        ([17, 41, 42, 43], [0, 41, 42, 43], {}, 1),
        ([17, 41, 42, 43], [0, 41, 42, 43], {"safe_start": True}, 0),
    ],
)
def test_the_danger_from_the_roller_counts_the_captures_that_the_rules_allow(
    yellow, red, rules, hits
):
    state = given(yellow=yellow, red=red, **rules).state
    moves = [move for rolled in after_each_face(state) for move in rolled.moves]
    from_the_roller = Contact(positions_of([row_of(state)])).dangers()[4]
    assert from_the_roller.sum() == sum(move.victim is not None for move in moves) == hits


@pytest.mark.parametrize("teams", [False, True])
def test_the_chances_turn_with_the_table(teams):
    lineups = [[B, 3, 17, 43], [B, B, 0, 25], [5, 9, 38, 41], [B, B, B, 14]]
    turned = dict(zip(CROSS.colours, lineups[-1:] + lineups[:-1], strict=True))
    before, after = chances_of(
        [
            given("yellow", teams=teams, **dict(zip(CROSS.colours, lineups, strict=True))).state,
            given("green", teams=teams, **turned).state,
        ]
    )
    assert after == pytest.approx(before[-1:] + before[:-1], abs=1e-6)


def test_a_position_has_the_same_chances_alone_and_among_others():
    tables = [(2, {}), (2, {"head_start": 2}), (4, {"teams": True}), (4, {"barriers": True})]
    states = [
        seated(*seatings(players)[0], first="red", **options).state
        for players, options in [*tables, (4, {}), (6, {})]
    ]
    for state, together in zip(states, chances_of(states), strict=True):
        assert chances_of([state]) == [pytest.approx(together, abs=1e-6)]
