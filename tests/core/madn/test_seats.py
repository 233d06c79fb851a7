"""Someone new takes a seat from here on; a correction holds for the whole match."""

import pytest

from core.engine.scoring import Result
from core.madn.seats import human_names, stands_in
from core.support.errors import Refused
from tests.support.madn import IN_THE_YARD, B, given, start, when


def table():
    position = {"yellow": [B, B, 3, 9], "blue": [47, 49, 50, 51], "green": IN_THE_YARD}
    players = ["yellow:human:Anna", "blue:human:Bne", "green:random:Robo"]
    return start(players=players, dice="manual", position=position, turn="yellow")


def won():
    return when(table(), 2, "move 3", 1, "move 47")


def results(match):
    return match.game.scoring.results(match.state)


def test_someone_who_takes_a_seat_after_the_win_does_not_get_it():
    match = won()
    match.hand_over("blue", "human", "Oma")
    match.correct_seat("blue", "Opa")
    assert results(match) == (Result("Bne", 1),)
    assert human_names(match.state) == ["Anna", "Opa", "Bne"]


def test_a_correction_moves_the_win_and_the_rolls_even_after_the_end():
    match = won()
    match.hand_over("blue", "clever")
    match.end()
    match.correct_seat("blue", "Ben")
    assert (results(match), human_names(match.state)) == ((Result("Ben", 1),), ["Anna", "Ben"])
    tallies = match.timeline.summary().tallies
    assert (tallies["Ben"], "Bne" in tallies) == ({"matches": 1, "face 1": 1, "wins": 1}, False)


def test_rolls_stay_with_whoever_made_them():
    match = when(table(), 2, "move 3")
    match.hand_over("yellow", "human", "Oma")
    when(match, 1, "move 47", 1, 1, 1, 4, "move 9")
    tallies = match.timeline.summary().tallies
    assert tallies["Anna"] == {"matches": 1, "face 2": 1}
    assert tallies["Oma"] == {"matches": 1, "face 4": 1}


def test_an_undo_keeps_a_new_name_although_the_seat_changed_again():
    match = when(table(), 2, "move 3")
    match.hand_over("yellow", "human", "Oma")
    match.hand_over("yellow", "clever")
    match.undo()
    assert (match.state.players[0].name, match.state.players[0].kind) == ("Oma", "clever")


@pytest.mark.parametrize(("seat", "name"), [("red", "Ben"), ("blue", " "), ("blue", "x" * 41)])
def test_a_bad_correction_changes_nothing(seat, name):
    match = table()
    with pytest.raises(Refused):
        match.correct_seat(seat, name)
    assert match.timeline.version == 1


def test_a_correction_reaches_back_to_where_that_holder_sat_down():
    match = start(players=["yellow:human:Oma", "red:human:Papa"], dice="manual", first="yellow")
    match.do("roll 1")
    match.hand_over("yellow", "human", "Opa")
    match.do_all(["move 0", "roll 2"])
    for seat, name in (("yellow", "Otto"), ("red", "Pa"), ("red", "Paul")):
        match.correct_seat(seat, name)
    names = [[player.name for player in match.state_at(at).players] for at in (0, 2)]
    assert names == [["Oma", "Paul"], ["Otto", "Paul"]]
    assert match.fork(2).state.players == match.state_at(2).players


def test_an_undo_keeps_each_correction_with_the_person_whom_it_was_for():
    match = when(table(), 2, "move 3")
    match.correct_seat("yellow", "Ann")
    for corrected, successor in (("Anni", "Omi"), ("Oma", "Opi")):
        match.correct_seat("yellow", corrected)
        match.hand_over("yellow", "human", successor)
    match.correct_seat("yellow", "Opa")
    match.undo()
    assert match.state_at(0).players[0].name == "Anni"
    assert human_names(match.state) == ["Opa", "Bne", "Anni"]


@pytest.mark.parametrize("stand_in", [("clever",), ("human", "Ole")])
def test_a_correction_also_holds_for_the_time_before_that_person_came_back(stand_in):
    match = when(table(), 2, "move 3")
    match.hand_over("yellow", *stand_in)
    match.hand_over("yellow", "human", "Anna")
    when(match, 1, "move 47").correct_seat("yellow", "Anni")
    tallies = match.timeline.summary().tallies
    assert (tallies["Anni"], "Anna" in tallies) == ({"matches": 1, "face 2": 1}, False)
    assert match.state_at(0).players[0].name == "Anni"


def test_the_holders_at_the_win_stay_when_the_next_one_comes_home():
    almost = [47, 49, 50, 51]
    match = when(given(yellow=almost, blue=almost, green=IN_THE_YARD), 1, "move 47")
    match.hand_over("yellow", "human", "Oma")
    when(match, 1, "move 47")
    assert results(match) == (Result("yellow", 1),)
    assert match.timeline.summary().preview["names"] == ["yellow", "blue", "green"]


def test_a_correction_leaves_the_same_name_in_another_seat():
    match = start(players=["yellow:human:Oma", "red:human:Oma"])
    match.correct_seat("red", "Opa")
    assert human_names(match.state) == ["Oma", "Opa"]


def test_someone_who_sat_down_has_taken_part_even_without_a_roll():
    match = won()
    match.hand_over("green", "human", "Oma")
    assert match.timeline.summary().tallies["Oma"] == {"matches": 1}


def test_a_computer_stands_in_only_for_a_person():
    match = table()
    for seat in ("yellow", "green"):
        match.hand_over(seat, "clever")
    assert [stands_in(match.state, one) for one in match.state.players] == [True, False, False]


def test_a_match_remembers_the_last_24_people_who_have_left_each_once():
    match = table()
    guests = [f"Guest {number}" for number in range(30)]
    for name in guests:
        match.hand_over("yellow", "human", name)
        match.hand_over("yellow", "clever")
        match.hand_over("yellow", "human")
    assert [player.name for player in match.state.holders.former] == guests[-24:]
