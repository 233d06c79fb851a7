"""Head starts, the beginning and the safe start square, each as given, when, then."""

import json
from statistics import mean

import pytest

from core.engine.codec import encode
from core.madn.simulation import playouts
from core.support.errors import Refused
from tests.support.madn import B, given, moves, pieces, seated, start, view, waits_for, when


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"head_start": 1}, [B, B, 0, 43]),
        ({"head_start": 2}, [B, 0, 42, 43]),
        ({"start_in_yard": True}, [B, B, B, B]),
        ({"start_in_yard": True, "head_start": 2}, [B, B, 42, 43]),
    ],
)
def test_the_pieces_begin_where_the_options_put_them(options, expected):
    assert view(seated("yellow", "red", **options))["pieces"] == {
        "yellow": expected,
        "red": expected,
    }


def test_a_colour_that_the_head_start_leaves_out_has_none():
    match = seated("yellow", "blue", "green", head_start={"blue": 2})
    assert (pieces(match, "blue"), pieces(match, "green")) == ([B, 0, 50, 51], [B, B, B, 0])


def test_a_match_with_a_head_start_ranks():
    assert seated("yellow", "red", head_start={"red": 2}, first="red").timeline.started.ranks


def test_the_first_colour_begins_without_an_opening():
    match = seated("yellow", "red", first="red")
    assert waits_for(match) == ("red", "roll")
    assert pieces(when(match, 3, "move 0"), "red") == [B, B, B, 3]


def test_starting_in_the_yard_gives_three_tries_also_behind_a_head_start():
    match = seated("yellow", "red", start_in_yard=True, head_start=2, first="yellow")
    assert [waits_for(when(match, 1))[0] for _try in range(3)] == ["yellow", "yellow", "red"]


def test_nobody_lands_on_a_piece_on_its_own_start():
    match = when(given(yellow=[B, B, 5, 17], red=[B, B, B, 0], safe_start=True), 3)
    assert moves(match) == {"move 5"}
    with pytest.raises(Refused, match="on its own A is safe"):
        match.do("move 17")


def test_a_piece_on_its_own_start_can_be_passed():
    match = when(given(yellow=[B, B, 5, 17], red=[B, B, B, 0], safe_start=True), 4)
    assert moves(match) == {"move 5", "move 17"}


def test_a_piece_on_another_colours_start_is_not_safe():
    match = when(given(yellow=[B, B, B, B], red=[B, B, B, 20], safe_start=True), 6, "move -1")
    assert pieces(match, "red") == [B, B, B, B]


@pytest.mark.parametrize(("red", "origin"), [([B, B, B, 5], 17), ([B, B, 0, 5], 22)])
def test_only_the_start_square_is_safe_and_only_while_its_piece_is_there(red, origin):
    match = when(given(yellow=[B, B, B, origin], red=red, safe_start=True), 3)
    assert moves(match) == {f"move {origin}"}


def test_the_safe_start_holds_against_a_backward_capture():
    position = {"yellow": [B, B, B, 23], "red": [B, B, B, 0], "backward_capture": True}
    assert moves(when(given(**position), 3)) == {"move 23", "back 23"}
    assert moves(when(given(**position, safe_start=True), 3)) == {"move 23"}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"head_start": 3}, "0, 1 or 2 pieces, not 3"),
        ({"head_start": True}, "0, 1 or 2 pieces, not True"),
        ({"head_start": None}, "0, 1 or 2 pieces, not None"),
        ({"head_start": {"red": -1}}, "0, 1 or 2 pieces, not -1"),
        ({"head_start": {"green": 1}}, "no colour 'green' here"),
        ({"first": "green"}, "no colour 'green' here"),
        ({"teams": "on"}, "either True or False"),
        ({"safe_start": 1}, "either True or False"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(Refused, match=cause):
        start(**options)


@pytest.mark.parametrize("option", [{"head_start": 1}, {"start_in_yard": True}, {"first": "red"}])
def test_a_given_position_leaves_no_room_for_another_beginning(option):
    with pytest.raises(Refused, match=f"so '{next(iter(option))}' cannot"):
        given(yellow=[B, B, B, 3], **option)


@pytest.mark.parametrize("head_start", [0, 2, {"red": 1}, {"yellow": 0}])
def test_the_options_set_the_same_table_again(head_start):
    match = start(head_start=head_start, first="red", safe_start=True)
    again = start(**match.game.rules.options(match.state))
    assert again.timeline.started == match.timeline.started


def test_a_classic_table_is_stored_with_the_fields_of_the_first_release():
    stored = json.loads(encode(start().timeline.started))
    assert list(stored)[-4:] == ["players", "house", "dice", "given"]
    assert len(stored["house"]) == 5


@pytest.mark.parametrize(
    ("players", "options", "rolls"),
    [
        (2, {"head_start": 1}, 111),
        (2, {"start_in_yard": True}, 175),
        (4, {"head_start": 2}, 160),
        (4, {"teams": True, "head_start": 2}, 205),
    ],
)
def test_random_matches_take_their_known_number_of_rolls(players, options, rolls):
    played = playouts(["random"] * players, 300, 1, options)
    assert mean(playout.rolls for playout in played) == pytest.approx(rolls, rel=0.07)
