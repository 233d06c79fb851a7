"""The review's words in teams."""

import pytest

from core.madn.analysis.review import Review, review
from tests.support.madn import B, given, when
from ui_kivy.madn.review.findings import mistakes, turning_points, verdict

WAITING = [B, B, 42, 43]


def partner_captured():
    match = given(
        teams=True, yellow=[12, 30, 42, 43], green=WAITING, red=[34, 41, 42, 43], black=WAITING
    )
    return when(match, 2, "move 12")


def test_capturing_the_partner_is_named_as_the_mistake():
    match = partner_captured()
    (row,) = mistakes(match, review(match.timeline))
    assert row.detail == "Better: spare the team's other colour"


def test_a_turning_point_belongs_to_the_whole_team():
    match = partner_captured()
    (row,) = turning_points(match, review(match.timeline))
    assert row.colours == ("green", "black")
    assert row.headline.startswith("Green & Black's chance rises")


@pytest.mark.parametrize(
    ("luck", "words"),
    [
        ((0.15, 0, 0.15, 0), "Mostly luck: Yellow & Red won with good rolls."),
        ((0.4, 0, -0.4, 0), "No: Yellow & Red won without lucky rolls."),
    ],
)
def test_the_verdict_adds_up_both_partners_dice(luck, words):
    match = given(
        teams=True, yellow=[39, 41, 42, 43], green=WAITING, red=[40, 41, 42, 43], black=WAITING
    )
    found = Review([(0.5,) * 4], luck, (0,) * 4, [], [])
    assert verdict(when(match, 1, "move 39").state, found) == words
