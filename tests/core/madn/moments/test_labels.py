"""Lists call a won match close or a comeback."""

import pytest

from core.madn.moments.labels import label_name, labels
from tests.support.madn import B, given, when

HOME_BUT_ONE = [39, 41, 42, 43]


@pytest.mark.parametrize(("last_piece", "expected"), [(34, ("close",)), (33, ())])
def test_a_win_is_close_if_a_rival_lacks_six_squares_at_most(last_piece, expected):
    match = given(yellow=HOME_BUT_ONE, red=[last_piece, 41, 42, 43])
    assert labels(match.timeline) == ()
    assert labels(when(match, 1, "move 39").timeline) == expected


def test_a_match_that_was_ended_without_a_winner_has_no_label():
    match = given(yellow=HOME_BUT_ONE, red=HOME_BUT_ONE)
    match.end()
    assert labels(match.timeline) == ()


def test_playing_on_changes_no_label():
    far = [B, B, B, 5]
    match = given(yellow=HOME_BUT_ONE, green=[34, 41, 42, 43], red=far, black=far)
    when(match, 1, "move 39", 2, "move 34", 1, "move 5")
    assert [label_name(label) for label in labels(match.timeline)] == ["Close match"]


def test_making_up_for_a_head_start_is_no_comeback():
    match = given(yellow=[10, 41, 42, 43], red=HOME_BUT_ONE)
    when(match, *[step for origin in range(10, 40, 6) for step in (6, f"move {origin}")])
    assert labels(match.timeline) == ("close",)
