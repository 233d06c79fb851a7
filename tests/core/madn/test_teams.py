"""The rules for teams, each as given, when, then. Yellow plays with red, and green with black."""

import pytest

from core.engine.scoring import Result
from core.madn.board import seatings
from core.support.errors import Refused
from tests.support.madn import (
    IN_THE_YARD,
    B,
    given,
    moves,
    pieces,
    seated,
    start,
    view,
    waits_for,
    when,
)

FOUR = ("yellow", "green", "red", "black")
SIX = ("yellow", "black", "blue", "red", "green", "purple")
HOME = [40, 41, 42, 43]
ONE_STEP_FROM_HOME = [39, 41, 42, 43]


def teams(**arguments):
    return given(**dict.fromkeys(FOUR, IN_THE_YARD) | arguments, teams=True)


def test_landing_on_a_partner_captures():
    match = when(teams(yellow=[B, B, B, 20], red=[B, B, B, 3]), 3, "move 20")
    assert pieces(match, "red") == IN_THE_YARD


def test_nobody_has_to_capture_a_partner():
    position = {"yellow": [B, B, 8, 20], "red": [B, B, B, 3], "must_capture": True}
    assert moves(when(teams(**position), 3)) == {"move 8", "move 20"}
    assert moves(when(teams(**position, green=[B, B, B, 1]), 3)) == {"move 8"}


def test_a_colour_that_is_home_keeps_its_turn_and_moves_its_partners_pieces():
    match = when(teams(yellow=HOME, red=[B, B, 4, 9], green=[B, B, B, 16]), 2)
    assert (view(match)["turn"], view(match)["moves_for"]) == ("yellow", "red")
    assert view(match)["last_roll"] == ["yellow", 2]
    when(match, "move 4")
    assert (pieces(match, "red"), pieces(match, "green")) == ([B, B, 6, 9], IN_THE_YARD)
    assert (waits_for(match), view(match)["ranking"]) == (("green", "roll"), [])


def test_the_partners_pieces_bring_their_duties_and_tries():
    match = when(teams(yellow=HOME, red=[B, B, 0, 9]), 2)
    assert moves(match) == {"move 0"}
    with pytest.raises(Refused, match="on A has to leave first"):
        match.do("move 9")
    match = teams(yellow=HOME)
    assert [waits_for(when(match, 1))[0] for _try in range(3)] == ["yellow", "yellow", "green"]


def test_the_six_that_brings_a_colour_home_gives_no_further_roll():
    match = when(teams(yellow=[34, 41, 42, 43]), 6, "move 34")
    assert (waits_for(match), view(match)["ranking"]) == (("green", "roll"), [])


def test_the_first_team_home_wins_for_both_and_ends_a_match_of_four():
    match = when(teams(turn="red", red=HOME, yellow=ONE_STEP_FROM_HOME), 1, "move 39")
    assert (match.over, view(match)["moves_for"]) == (True, None)
    assert view(match)["ranking"] == ["yellow", "red", "green", "black"]
    assert match.game.scoring.results(match.state) == (Result("yellow", 1), Result("red", 1))
    *_earlier, (_position, line) = match.move_list()
    assert line.text == "Yellow & Red win"


def test_of_three_teams_one_that_is_done_is_skipped():
    position = dict.fromkeys(SIX, (B, B, B, 1)) | {
        "black": [48, 49, 50, 51],
        "green": [47, 49, 50, 51],
    }
    match = when(given(turn="green", teams=True, **position), 1, "move 47")
    assert (match.over, view(match)["ranking"]) == (False, ["black", "green"])
    turns = [waits_for(match)[0], *(waits_for(when(match, 1, "move 1"))[0] for _ in range(4))]
    assert turns == ["purple", "yellow", "blue", "red", "purple"]


@pytest.mark.parametrize(
    ("black", "ranking"),
    [
        ([B, B, B, 7], ["green", "black", "yellow", "red"]),
        ([B, B, B, 6], ["yellow", "red", "green", "black"]),
    ],
)
def test_an_early_end_ranks_teams_by_both_colours_and_ties_by_colour(black, ranking):
    match = teams(yellow=[B, B, B, 9], green=[B, B, B, 2], black=black)
    match.end()
    assert (view(match)["ranking"], match.game.scoring.results(match.state)) == (ranking, ())


def test_one_person_on_both_seats_wins_once():
    players = ["yellow:human:Anna", "green:human:Ben", "red:human:Anna", "black:human:Ben"]
    position = dict.fromkeys(FOUR, IN_THE_YARD) | {"yellow": HOME, "red": ONE_STEP_FROM_HOME}
    match = start(players=players, teams=True, dice="manual", position=position, turn="yellow")
    when(match, 1, "move 39")
    assert match.game.scoring.results(match.state) == (Result("Anna", 1),)
    tallies = match.timeline.summary().tallies
    assert (tallies["Anna"]["wins"], tallies["Anna"]["matches"]) == (1, 1)


def test_a_position_in_which_a_team_is_done_is_refused():
    with pytest.raises(Refused, match="already done"):
        teams(yellow=HOME, red=HOME)


def test_clever_spares_its_partner_even_with_its_front_piece():
    match = when(teams(yellow=[B, B, 8, 20], red=[B, B, B, 3]), 3)
    assert match.suggest("clever") == "move 8"


def test_an_undo_returns_to_a_choice_among_the_partners_pieces():
    match = when(teams(yellow=HOME, red=[B, B, 4, 9]), 2, "move 4")
    match.undo()
    assert (waits_for(match), moves(match)) == (("yellow", "move"), {"move 4", "move 9"})


def test_a_partner_with_a_piece_on_the_track_gives_only_one_try():
    assert waits_for(when(teams(yellow=HOME, red=ONE_STEP_FROM_HOME), 5)) == ("green", "roll")


def test_a_refusal_names_what_is_in_the_way_of_the_partners_piece():
    match = when(teams(yellow=HOME, red=[B, B, 4, 6]), 2)
    with pytest.raises(Refused, match="own pieces stands there"):
        match.do("move 4")


def test_the_event_names_the_pieces_colour_and_the_statistics_whoever_rolled():
    match = when(teams(yellow=HOME, red=[B, B, B, 4], green=[B, B, B, 16]), 2, "move 4")
    assert next(match.timeline.events()).colour == "red"
    match.end()
    tallies = match.timeline.summary().tallies
    assert [name for name, counts in tallies.items() if "captures" in counts] == ["yellow"]


@pytest.mark.parametrize("count", [2, 3, 5])
def test_only_four_or_six_play_in_teams(count):
    with pytest.raises(Refused, match=f"4 or 6 players, not {count}"):
        seated(*seatings(count)[0], teams=True)
