"""Boards, seating, the real die and given positions."""

from itertools import combinations

import pytest

from core.madn.board import CROSS, STAR, board_for
from core.support.errors import Refused
from tests.support.madn import IN_THE_YARD, B, given, pieces, seated, start, view, waits_for, when

CLOCKWISE = ("yellow", "black", "blue", "red", "green", "purple")
ALLOWED = {
    2: [{"yellow", "red"}, {"green", "black"}],
    3: [{"yellow", "blue", "green"}, {"black", "red", "purple"}],
    4: [{"yellow", "green", "red", "black"}],
    5: [set(CLOCKWISE) - {empty} for empty in CLOCKWISE],
    6: [set(CLOCKWISE)],
}


def test_two_and_four_play_on_the_cross_and_the_others_on_the_star():
    assert [board_for(count) for count in range(2, 7)] == [CROSS, STAR, CROSS, STAR, STAR]
    assert (CROSS.track, STAR.track) == (40, 48)
    assert [CROSS.start_square(c) for c in ("yellow", "green", "red", "black")] == [0, 10, 20, 30]
    assert [STAR.start_square(colour) for colour in CLOCKWISE] == [0, 8, 16, 24, 32, 40]


@pytest.mark.parametrize("count", ALLOWED)
def test_exactly_the_allowed_seatings_are_accepted(count):
    for colours in combinations(CLOCKWISE, count):
        if set(colours) in ALLOWED[count]:
            assert view(seated(*colours))["pieces"].keys() == set(colours)
        else:
            with pytest.raises(Refused, match=r"empty colour between|no colour"):
                seated(*colours)


def test_players_are_given_in_any_order_and_sit_clockwise():
    assert tuple(view(seated(*sorted(CLOCKWISE)))["pieces"]) == CLOCKWISE


def test_the_star_has_48_squares_and_its_goal_ends_at_51():
    match = given(yellow=[B, B, 14, 47], blue=[B, B, B, 2], green=IN_THE_YARD, three_rolls=False)
    when(match, 4, "move 14", 1, 1, 4, "move 47")
    assert (pieces(match, "yellow"), pieces(match, "blue")) == ([B, B, 18, 51], IN_THE_YARD)


def test_a_name_may_hold_colons_and_defaults_to_the_colour():
    match = start(players=["red:random", "yellow:human: Dr: No "])
    assert [player.name for player in match.state.players] == ["Dr: No", "red"]


def test_a_real_die_offers_six_rolls_and_the_built_in_one_a_single_roll():
    real, built_in = start(dice="manual"), start()
    assert real.game.rules.choices(real.state) == [f"roll {face}" for face in range(1, 7)]
    assert built_in.game.rules.choices(built_in.state) == ["roll"]


def test_a_given_position_starts_without_the_opening():
    match = given(yellow=[12, B, 0, B], turn="red")
    assert (waits_for(match), pieces(match, "yellow")) == (("red", "roll"), [B, B, 0, 12])


def test_the_options_set_the_same_table_again():
    match = given(yellow=[B, B, 5, 5], barriers=True, three_rolls=False, turn="red")
    assert start(**match.game.rules.options(match.state)).state == match.state


def position(yellow, red=IN_THE_YARD, **more):
    return {"position": {"yellow": yellow, "red": red}, "turn": "yellow"} | more


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"speed": 3}, "no option 'speed'"),
        ({"players": "yellow:human"}, "must be a list"),
        ({"players": ["yellow:human"]}, "2 to 6 players, not 1"),
        ({"players": ["yellow:human"] * 7}, "2 to 6 players, not 7"),
        ({"players": ["yellow", "red:human"]}, "'yellow' is not a player"),
        ({"players": [None, "red:human"]}, "None is not a player"),
        ({"players": ["pink:human", "red:human"]}, "no colour 'pink'"),
        ({"players": ["yellow:cat", "red:human"]}, "no kind of player 'cat'"),
        ({"players": ["red:human", "red:random"]}, "both take red"),
        ({"players": ["yellow:human: ", "red:human"]}, "cannot be empty"),
        ({"players": ["yellow:human:" + "x" * 41, "red:human"]}, "at most 40"),
        ({"players": ["yellow:human:\udcff", "red:human"]}, "is not text"),
        ({"barriers": "on"}, "barriers is either True or False"),
        ({"barriers": 1}, "barriers is either True or False"),
        ({"dice": "loaded"}, "cannot be 'loaded'"),
        ({"turn": "red"}, "given together"),
        (position(IN_THE_YARD, turn=None), "given together"),
        (position(IN_THE_YARD, turn="green"), "no colour 'green'"),
        ({"position": {"red": IN_THE_YARD}, "turn": "red"}, "exactly these colours"),
        ({"position": [1, 2], "turn": "red"}, "exactly these colours"),
        (position([B, B, B]), "four positions from -1 to 43"),
        (position([B, B, B, 44]), "four positions"),
        (position([B, B, B, -2]), "four positions"),
        (position([B, B, B, True]), "four positions"),
        (position([40, 41, 42, 43]), "already done"),
        (position([B, B, 5, 5]), "position 5 of yellow"),
        (position([B, B, B, 5], red=[B, B, B, 25]), "position 5 of yellow"),
        (position([B, 5, 5, 5], barriers=True), "position 5 of yellow"),
        (position([B, B, 20, 20], barriers=True), "position 20 of yellow"),
        (position([B, B, 41, 41], barriers=True), "position 41 of yellow"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(Refused, match=cause):
        start(**options)
