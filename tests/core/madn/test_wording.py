"""The move list, the position and the caption, in English."""

import pytest

from core.engine.wording import Line
from tests.support.madn import IN_THE_YARD, B, given, seated, start, when


def move_list(match):
    return [line.text for _position, line in match.timeline.lines()]


def caption(match):
    return match.game.wording.caption(match.game.preview(match.state))


def test_the_opening_tells_of_ties_and_the_starter():
    assert move_list(when(seated("yellow", "red"), 3, 3, 5, 2)) == [
        "Yellow rolls for the start",
        "Red rolls; the highest are tied",
        "Yellow rolls for the start",
        "Red rolls; Yellow starts",
    ]


@pytest.mark.parametrize(
    ("yellow", "steps", "text", "marked"),
    [
        ([B, B, B, 43], [2], "Yellow cannot move", False),
        ([B, B, B, 9], [6, "move -1"], "Yellow brings a piece out", False),
        ([B, B, B, 0], [2, "move 0"], "Yellow clears the start square", False),
        ([0, 9, 10, 11], [2, "move 0"], "Yellow moves 2 squares", False),
        ([B, B, B, 9], [1, "move 9"], "Yellow moves 1 square", False),
        ([B, B, B, 3], [2, "move 3"], "Yellow captures Red", True),
        ([B, B, B, 7], [2, "back 7"], "Yellow captures Red backwards", True),
        ([B, B, B, 39], [2, "move 39"], "Yellow reaches the goal", False),
        ([39, 41, 42, 43], [1, "move 39"], "Yellow wins", True),
    ],
)
def test_a_roll_and_its_move_make_one_line(yellow, steps, text, marked):
    match = when(given(yellow=yellow, red=[B, B, B, 25], backward_capture=True), *steps)
    line = Line(text, "yellow", str(steps[0]), marked)
    assert list(match.timeline.lines()) == [(len(steps), line)]


def test_later_finishers_are_told_their_place():
    almost = [47, 49, 50, 51]
    match = when(given(yellow=almost, blue=almost, green=IN_THE_YARD), 1, "move 47", 1, "move 47")
    assert move_list(match) == ["Yellow wins", "Blue finishes in place 2"]
    newest_first = [position for position, _line in match.timeline.lines(newest_first=True)]
    assert newest_first == [4, 2]


def test_a_hand_over_and_the_end_add_no_line():
    match = when(given(yellow=IN_THE_YARD), 1)
    match.hand_over("red", "random")
    match.end()
    assert move_list(match) == ["Yellow cannot move"]


def test_the_position_names_the_lettered_squares():
    match = when(given(yellow=[B, 0, 12, 41]), 3)
    assert match.game.wording.describe(match.state) == [
        "Yellow (Yellow, Human): B A 12 b",
        "Red (Red, Human): B B B B",
        "House rules: Three tries, No jumping in the goal",
        "Yellow has rolled a 3 and is to move.",
    ]


def test_the_caption_names_the_humans_and_counts_the_computers():
    match = start(players=["yellow:human:{Ada}", "blue:random", "green:clever"])
    assert caption(match) == ("{Ada}, 2 computers", "Just begun")
    assert caption(when(match, "roll")) == ("{Ada}, 2 computers", "Move 1")


def test_a_finished_match_shows_its_winner_and_ranking():
    match = when(given(yellow=[39, 41, 42, 43]), 1, "move 39")
    assert caption(match) == ("Yellow, Red", "Yellow won")
    assert match.game.wording.describe(match.state)[-1] == "Ranking: 1. Yellow, 2. Red"
