"""Each kind of moment: when it holds, when it does not, and whom it names.

Red's position p is the square of yellow's p + 20. In teams, green's p is yellow's p + 10.
"""

import pytest

from core.madn.moments import kinds
from core.madn.moments.figures import figures_of
from core.madn.moments.labels import labels
from core.madn.moments.selection import moments_of
from core.madn.moments.steps import first_names, steps_of
from core.madn.moments.wording import tell
from tests.support.madn import IN_THE_YARD, B, given, when

HOME_BUT_ONE = [39, 41, 42, 43]


def named(match):
    for colour, name in (("yellow", "Oma"), ("red", "Papa")):
        match.correct_seat(colour, name)
    return match


def found(match, kind):
    return next((moment for moment in moments_of(match.timeline) if type(moment) is kind), None)


def told(match, kind):
    moment = found(match, kind)
    return moment and tell(moment)[1:]


def run(origin, *faces):
    """Return the steps in which one piece moves by these faces."""
    steps = []
    for face in faces:
        steps += [face, f"move {origin}"]
        origin += face
    return steps


def chase(red):
    """Let yellow's last piece run home from 4, after red's has run from 2 by these faces."""
    match = named(given("red", yellow=[4, 41, 42, 43], red=[2, 41, 42, 43]))
    return when(match, *run(2, *red), *run(4, *[6] * 6))


def test_a_winner_who_was_half_a_lap_behind_has_made_a_comeback():
    match = chase(red=[6, 6, 6, 5])
    assert told(match, kinds.Comeback) == ("Oma was 21 squares behind", "Move 5 · and still won")
    assert match.state_at(found(match, kinds.Comeback).position).pieces[1][0] == 25
    assert (labels(match.timeline), found(match, kinds.TurningPoint)) == (("comeback",), None)


def test_a_smaller_gap_makes_only_a_turning_point():
    match = chase(red=[6, 6, 6, 3])
    assert (labels(match.timeline), found(match, kinds.Comeback)) == ((), None)
    # From 22 to 28, past red's 23.
    assert told(match, kinds.TurningPoint) == ("Oma took the lead", "Move 8 · and kept it")


def test_taking_the_lead_with_the_winning_move_is_only_a_photo_finish():
    match = when(given(yellow=[36, 41, 42, 43], red=[38, 41, 42, 43]), 4, "move 36")
    assert [type(moment) for moment in moments_of(match.timeline)] == [kinds.PhotoFinish]


def test_the_first_move_from_a_level_start_is_no_turning_point():
    match = when(given(yellow=[32, 41, 42, 43], red=[32, 41, 42, 43]), *run(32, 6, 2))
    assert match.state.winners
    assert found(match, kinds.TurningPoint) is None


def test_a_winner_who_always_led_had_no_turning_point():
    assert moments_of(when(given(yellow=HOME_BUT_ONE), 1, "move 39").timeline) == []


@pytest.mark.parametrize(
    ("last_piece", "headline"),
    [(39, "Only 1 square short: Papa"), (34, "Only 6 squares short: Papa"), (33, None)],
)
def test_a_photo_finish_needs_a_rival_within_one_roll(last_piece, headline):
    match = when(named(given(yellow=HOME_BUT_ONE, red=[last_piece, 41, 42, 43])), 1, "move 39")
    assert told(match, kinds.PhotoFinish) == (headline and (headline, "Move 1 · the winning move"))


def test_a_near_miss_for_second_place_is_no_photo_finish():
    near = [33, 41, 42, 43]
    match = given(yellow=HOME_BUT_ONE, green=near, red=near, black=IN_THE_YARD)
    when(match, 1, "move 39", *run(33, 5), *run(33, 6, 1))
    assert (len(match.state.done), found(match, kinds.PhotoFinish)) == (2, None)


def hunt(**others):
    """Return a match in which yellow, rolling sixes, lands on red's pieces one after another."""
    return named(given(yellow=[16, 41, 42, 43], red=[B, 2, 8, 14], **others))


def test_three_captures_of_one_rival_are_a_feud_and_two_are_not():
    match = when(hunt(), *run(16, 6, 6))
    assert (found(match, kinds.Feud), found(match, kinds.RunOfSixes)) == (None, None)
    when(match, *run(28, 6))
    assert told(match, kinds.Feud) == ("Oma sent Papa back 3 times", "Moves 1, 2 and 3")
    assert told(match, kinds.RunOfSixes) == ("Oma rolled 3 sixes in a row", "From move 1")
    assert [figures_of(steps_of(match.timeline), seat) for seat in (0, 1)] == [(3, 3, 0), (0, 0, 3)]


def test_partners_have_no_feud():
    match = when(hunt(green=IN_THE_YARD, black=IN_THE_YARD, teams=True), *run(16, 6, 6, 6))
    assert (match.state.pieces[2], found(match, kinds.Feud)) == ((B, B, B, B), None)


def test_what_was_taken_back_is_no_moment():
    match = when(hunt(), *run(16, 6, 6, 6))
    match.undo(entries=True)
    when(match, *run(28, 1))
    assert moments_of(match.timeline) == []


def test_a_feud_is_not_inherited_with_a_seat():
    match = when(hunt(), *run(16, 6, 6))
    match.hand_over("yellow", "human", "Leni")
    when(match, *run(28, 6))
    assert found(match, kinds.Feud) is None
    assert told(match, kinds.RunOfSixes)[0] == "Yellow rolled 3 sixes in a row"


def test_a_moment_keeps_its_name_after_a_hand_over_and_follows_corrections():
    match = when(hunt(), *run(16, 6, 6, 6))
    match.correct_seat("red", "Opi")
    match.correct_seat("red", "Opa")
    match.hand_over("yellow", "human", "Leni")
    match.correct_seat("yellow", "Lena")
    assert told(match, kinds.Feud)[0] == "Oma sent Opa back 3 times"
    assert first_names(match.timeline) == ("Oma", "Opa")
    assert tell(found(match, kinds.Feud), str.upper).headline == "OMA sent OPA back 3 times"


def test_what_a_computer_does_in_a_persons_seat_is_not_theirs():
    match = hunt()
    match.hand_over("yellow", "clever")
    when(match, *[step for origin in (16, 22, 28) for step in (6, f"move {origin}")])
    assert told(match, kinds.Feud)[0] == "Yellow sent Papa back 3 times"


@pytest.mark.parametrize(("caught_on", "short"), [(39, "1 square"), (37, "3 squares"), (36, None)])
def test_a_capture_breaks_a_heart_only_just_before_the_goal(caught_on, short):
    match = named(given(yellow=[caught_on - 22, 41, 42, 43], red=[B, B, B, caught_on]))
    when(match, *run(caught_on - 22, 2))
    expected = short and ("Oma caught Papa", f"Move 1 · {short} from the goal")
    assert (match.state.pieces[1], told(match, kinds.Heartbreak)) == ((B, B, B, B), expected)


def test_twelve_rolls_in_the_yard_are_a_long_wait_and_eleven_are_not():
    match = when(named(given(yellow=IN_THE_YARD)), *[1] * 20)
    assert found(match, kinds.LongWait) is None
    when(match, 1)
    assert told(match, kinds.LongWait) == ("Oma got no 6 in 12 rolls", "From move 1")


def test_rolling_in_vain_with_a_piece_out_is_no_wait_in_the_yard():
    stuck = [B, 39, 42, 43]
    match = when(given(yellow=stuck, red=stuck), *[5] * 30)
    assert found(match, kinds.LongWait) is None
