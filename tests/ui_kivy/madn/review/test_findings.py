"""The review's words in teams."""

from core.madn.analysis.review import review
from tests.support.madn import B, given, when
from ui_kivy.madn.review.findings import mistakes, turning_points

WAITING = [B, B, 42, 43]


def partner_captured():
    match = given(
        teams=True, yellow=[12, 30, 42, 43], green=WAITING, red=[34, 41, 42, 43], black=WAITING
    )
    return when(match, 2, "move 12")


def test_capturing_the_partner_is_named_as_the_mistake():
    match = partner_captured()
    (row,) = mistakes(match, review(match.timeline))
    assert row.detail == "A piece further ahead was better: it spares the team's other colour."


def test_a_turning_point_belongs_to_the_whole_team():
    match = partner_captured()
    (row,) = turning_points(match, review(match.timeline))
    assert row.colours == ("green", "black")
    assert row.headline.startswith("Green & Black's chance rises")
