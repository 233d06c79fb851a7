"""MÄDN's rules by their numbers in the manual, each as given, when, then."""

from collections import Counter

import pytest

from core.engine.scoring import Result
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
ONE_STEP_FROM_HOME = [39, 41, 42, 43]


def four_players(**positions):
    return given(**dict.fromkeys(FOUR, IN_THE_YARD) | positions)


def test_rule_1_everyone_starts_with_one_piece_on_a_and_three_on_b():
    assert view(seated("yellow", "red")) == {
        "game": "madn",
        "over": False,
        "phase": "opening",
        "turn": "yellow",
        "moves_for": "yellow",
        "die": None,
        "last_roll": None,
        "pieces": {"yellow": [B, B, B, 0], "red": [B, B, B, 0]},
        "ranking": [],
    }


def test_rule_1_everyone_rolls_once_in_colour_order_even_after_a_six():
    match = seated(*reversed(FOUR))
    rollers = [view(when(match, die))["last_roll"] for die in (6, 1, 2, 3)]
    assert rollers == [["yellow", 6], ["green", 1], ["red", 2], ["black", 3]]


def test_rule_1_the_highest_starts_with_a_fresh_roll():
    match = when(seated(*FOUR), 2, 3, 5, 1)
    assert waits_for(match) == ("red", "roll")
    assert pieces(match, "red") == [B, B, B, 0]


def test_rule_1_only_those_tied_for_highest_roll_again_until_one_is_highest():
    match = when(seated(*FOUR), 5, 5, 2, 5)
    rollers = [view(when(match, die))["last_roll"][0] for die in (1, 3, 3, 1, 2)]
    assert rollers == ["yellow", "green", "black", "green", "black"]
    assert waits_for(match) == ("black", "roll")


def test_rule_1_play_runs_clockwise_from_the_starter():
    match = when(seated(*FOUR), 2, 3, 5, 1)
    turns = [waits_for(when(match, 1, "move 0"))[0] for _ in FOUR]
    assert turns == ["black", "yellow", "green", "red"]


def test_rule_2_one_piece_moves_by_exactly_the_roll():
    match = when(given(yellow=[B, B, 3, 10]), 4)
    assert (view(match)["die"], moves(match)) == (4, {"move 3", "move 10"})
    when(match, "move 10")
    assert pieces(match, "yellow") == [B, B, 3, 14]
    assert waits_for(match) == ("red", "roll")
    assert (view(match)["die"], view(match)["last_roll"]) == (None, ["yellow", 4])


def test_rule_2_own_and_other_pieces_are_jumped_and_their_squares_count():
    match = when(given(yellow=[B, B, 3, 4], red=[B, B, B, 25]), 4, "move 3")
    assert view(match)["pieces"] == {"yellow": [B, B, 4, 7], "red": [B, B, B, 25]}


def test_rule_2_a_piece_may_not_land_on_its_own_colour():
    assert moves(when(given(yellow=[B, B, 3, 5]), 2)) == {"move 5"}
    assert moves(when(given(yellow=[B, B, 38, 40]), 2)) == {"move 40"}


def test_rule_2_a_piece_may_reach_d_but_not_go_beyond():
    assert moves(when(given(yellow=[B, B, 3, 39]), 4)) == {"move 3", "move 39"}
    assert moves(when(given(yellow=[B, B, 3, 39]), 5)) == {"move 3"}


def test_rule_2_pieces_move_on_within_the_goal():
    assert pieces(when(given(yellow=[B, B, B, 40]), 3, "move 40"), "yellow") == [B, B, B, 43]


def test_rule_2_a_player_who_can_move_must_move():
    match = when(given(yellow=[B, B, B, 3]), 2)
    assert match.game.rules.choices(match.state) == ["move 3"]
    with pytest.raises(Refused):
        match.do("roll 2")


def test_rule_2_a_roll_without_a_legal_move_lapses_and_the_turn_passes():
    match = when(given(yellow=[39, 41, 42, 43]), 3)
    assert waits_for(match) == ("red", "roll")
    assert (pieces(match, "yellow"), match.length) == ([39, 41, 42, 43], 1)


def test_rule_3_landing_on_another_colour_sends_it_to_b():
    match = when(given(yellow=[B, B, B, 3], red=[B, B, 8, 25]), 2, "move 3")
    assert view(match)["pieces"] == {"yellow": [B, B, B, 5], "red": [B, B, B, 8]}


def test_rule_3_a_piece_is_not_safe_on_its_own_a():
    match = when(given(yellow=[B, B, B, 18], red=[B, B, B, 0]), 2, "move 18")
    assert pieces(match, "red") == IN_THE_YARD


def test_rule_3_entering_captures_whoever_stands_on_a():
    match = when(given(yellow=IN_THE_YARD, red=[B, B, B, 20]), 6, "move -1")
    assert view(match)["pieces"] == {"yellow": [B, B, B, 0], "red": IN_THE_YARD}


def test_rule_3_nobody_has_to_capture():
    match = when(given(yellow=[B, B, 3, 10], red=[B, B, B, 25]), 2)
    assert moves(match) == {"move 3", "move 10"}


def test_rule_3_the_goal_is_no_track_square():
    match = when(given(yellow=[B, B, B, 39], red=[B, B, 20, 40]), 1, "move 39")
    assert pieces(match, "red") == [B, B, 20, 40]


@pytest.mark.parametrize("die", range(1, 7))
def test_rule_4_the_piece_on_a_must_move_whatever_the_roll(die):
    assert moves(when(given(yellow=[B, B, 0, 10]), die)) == {"move 0"}


def test_rule_4_a_six_must_bring_a_piece_out():
    match = when(given(yellow=[B, B, 4, 10]), 6)
    assert match.game.rules.choices(match.state) == ["move -1"]
    assert pieces(when(match, "move -1"), "yellow") == [B, 0, 4, 10]


@pytest.mark.parametrize("die", [3, 6])
def test_rule_4_any_move_will_do_when_the_piece_on_a_is_blocked(die):
    assert moves(when(given(yellow=[B, 0, die, 15]), die)) == {f"move {die}", "move 15"}


def test_rule_4_does_not_apply_once_b_is_empty():
    assert moves(when(given(yellow=[0, 10, 42, 43]), 6)) == {"move 0", "move 10"}


def test_rule_5_every_six_gives_another_roll():
    match = given(yellow=[1, 41, 42, 43])
    for origin in (1, 7, 13, 19, 25):
        assert waits_for(when(match, 6, f"move {origin}")) == ("yellow", "roll")


def test_rule_5_a_six_that_cannot_be_used_gives_another_roll():
    assert waits_for(when(given(yellow=[39, 41, 42, 43]), 6, 6)) == ("yellow", "roll")


def test_rule_5_the_six_that_brings_the_last_piece_home_gives_none():
    match = when(four_players(yellow=[34, 41, 42, 43]), 6, "move 34")
    assert waits_for(match) == ("green", "roll")


def test_rule_6_the_first_with_four_pieces_home_wins():
    match = when(given(yellow=ONE_STEP_FROM_HOME), 1, "move 39")
    assert waits_for(match) == (None, "over")
    assert view(match)["ranking"] == ["yellow", "red"]
    assert match.game.scoring.results(match.state) == (Result("yellow", 1),)


def test_rule_6_the_others_play_on_for_the_places_until_one_is_left():
    match = four_players(**dict.fromkeys(FOUR, ONE_STEP_FROM_HOME))
    when(match, 1, "move 39", 2, 1, "move 39", 2)
    assert (view(match)["ranking"], waits_for(match)) == (["yellow", "red"], ("green", "roll"))
    assert waits_for(when(match, 2)) == ("black", "roll")
    when(match, 1, "move 39")
    assert view(match)["ranking"] == ["yellow", "red", "black", "green"]
    assert match.game.scoring.results(match.state) == (Result("yellow", 1),)


def test_rule_6_an_ended_match_ranks_by_the_sum_of_positions_with_ties_in_colour_order():
    match = four_players(green=[B, B, B, 9], red=[1, 2, 3, 4], black=[B, B, 3, 5])
    match.end()
    assert view(match)["ranking"] == ["red", "green", "black", "yellow"]
    assert match.game.scoring.results(match.state) == ()


def test_rule_6_ending_early_keeps_the_win_of_a_player_who_is_home():
    match = when(four_players(yellow=ONE_STEP_FROM_HOME, black=[B, B, B, 2]), 1, "move 39")
    match.end()
    assert view(match)["ranking"] == ["yellow", "black", "green", "red"]
    assert match.game.scoring.results(match.state) == (Result("yellow", 1),)


def test_the_standard_computer_picks_uniformly_among_distinct_moves():
    # The two pieces on 5 are one move. 300 picks each are due, with a deviation of 14.
    picks = Counter(
        when(given(yellow=[5, 5, 10, 15], barriers=True, seed=seed), 1).suggest("random")
        for seed in range(900)
    )
    assert picks.keys() == {"move 5", "move 10", "move 15"}
    assert all(abs(count - 300) < 4 * 14 for count in picks.values())


def test_every_seat_rolls_the_same_fair_die():
    faces = Counter()
    for seed in range(40):
        match = start(seed=seed, players=["yellow:human", "red:random"])
        while not match.over:
            command = match.suggest("random")
            match.do(command)
            if command == "roll":
                faces[tuple(view(match)["last_roll"])] += 1
    for colour in ("yellow", "red"):
        counts = [faces[colour, face] for face in range(1, 7)]
        due = sum(counts) / 6
        # A fair die exceeds a chi-square of 20.5 once in a thousand samples.
        assert sum((count - due) ** 2 / due for count in counts) < 20.5


def test_a_computer_takes_over_a_seat_and_a_human_takes_it_back():
    match = start(players=["yellow:human:Ada", "red:human"])
    match.hand_over("yellow", "clever")
    assert match.game.rules.options(match.state)["players"] == ["yellow:clever:Ada", "red:human"]
    match.hand_over("yellow", "human")
    assert match.game.rules.options(match.state)["players"] == ["yellow:human:Ada", "red:human"]


@pytest.mark.parametrize(
    ("kinds", "credited"), [(["random"], ()), (["random", "human"], (Result("yellow", 1),))]
)
def test_a_win_counts_only_if_a_human_holds_the_seat_when_it_comes(kinds, credited):
    match = given(yellow=ONE_STEP_FROM_HOME)
    for kind in kinds:
        match.hand_over("yellow", kind)
    when(match, 1, "move 39")
    assert match.game.scoring.results(match.state) == credited
