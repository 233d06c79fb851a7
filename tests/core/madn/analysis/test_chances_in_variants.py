"""The chances, ``strong`` and the review in teams, short matches and the other ways to play."""

from statistics import mean

import pytest

from core.madn.analysis.chances import chances_by_seat, chances_of, shipped_network
from core.madn.analysis.choice import best_option
from core.madn.analysis.review import review
from core.madn.board import seatings
from tests.support.madn import B, given, seated, start, when

HOME, STAR_HOME = [40, 41, 42, 43], [48, 49, 50, 51]
WAITING = [B, B, 42, 43]


def played(bot, players, commands=100_000, **options):
    match = start(players=[f"{colour}:{bot}" for colour in seatings(players)[0]], **options)
    while not match.over and match.length < commands:
        match.do(match.suggest(bot))
    return match


def rolling_for_the_partner():
    """Yellow is home. Green is one roll from winning, unless red's 27 captures it with a 2."""
    return given(teams=True, yellow=HOME, green=[39, 41, 42, 43], red=[5, 27, 42, 43], black=HOME)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"teams": True}),
        (6, {"teams": True}),
        (4, {"teams": True, "head_start": {"red": 2}, "safe_start": True, "first": "black"}),
        (2, {"head_start": 1}),
        (3, {"head_start": 2}),
        (4, {"start_in_yard": True}),
        (4, {"safe_start": True}),
        (5, {"first": "red"}),
    ],
)
def test_the_sides_chances_sum_to_one_and_strong_gives_nothing_away(players, options):
    match = played("strong", players, 120, **options)
    found, table = review(match.timeline), match.state.table
    assert len(found.chances) == match.length + 1
    for chances in found.chances:
        assert sum(chances[side[0]] for side in table.sides) == pytest.approx(1)
        assert chances == tuple(chances[partner] for partner in table.partners)
    assert found.loss == (0,) * players


@pytest.mark.parametrize("players", [4, 6])
def test_teams_are_even_before_the_opening(players):
    (chances,) = review(seated(*seatings(players)[0], teams=True).timeline).chances
    assert chances == pytest.approx([2 / players] * players, abs=1e-5)


def test_three_teams_play_on_for_second_place_and_the_winners_stay_certain():
    match = played("strong", 6, teams=True, head_start=2)
    state, found = match.state, review(match.timeline)
    assert state.places_taken == 2
    assert found.chances[-1] == tuple(float(seat in state.winners) for seat in range(6))
    assert chances_by_seat([state], [1]).tolist() == [[seat in state.done[2:] for seat in range(6)]]


def test_second_place_goes_to_the_team_that_is_far_ahead():
    behind, ahead = [B, B, B, 3], [44, 49, 50, 51]
    match = given(
        teams=True,
        yellow=[47, 49, 50, 51],
        black=behind,
        blue=ahead,
        red=STAR_HOME,
        green=behind,
        purple=STAR_HOME,
    )
    (chances,) = chances_by_seat([when(match, 1, "move 47").state], [1])
    assert chances[0] == chances[3] == 0
    assert chances[2] == chances[5] > 0.95


def test_one_colour_home_is_not_yet_a_win():
    nearly = [30, 41, 42, 43]
    match = given(teams=True, yellow=HOME, green=nearly, red=[B, B, B, B], black=nearly)
    assert review(match.timeline).chances[0][0] < 0.2


def test_a_colour_that_is_home_has_the_luck_and_the_loss_of_its_rolls_for_the_partner():
    found = review(when(rolling_for_the_partner(), 2, "move 5").timeline)
    ((_at, seat, _played, best, loss, *_rest),) = found.mistakes
    assert (seat, best.command, found.loss) == (0, "move 27", (loss, 0, 0, 0))
    assert found.luck[0] > 0.05
    assert found.luck[1:] == (0, 0, 0)


def test_luck_in_teams_is_nil_on_average():
    lucks = [review(when(rolling_for_the_partner(), face).timeline).luck[0] for face in range(1, 7)]
    assert mean(lucks) == pytest.approx(0, abs=1e-5)


@pytest.mark.parametrize(("die", "origin"), [(2, 30), (4, 12)])
def test_strong_spares_its_partner(die, origin):
    """Red's 34 and 14 are yellow's squares 14 and 34."""
    match = given(
        teams=True, yellow=[12, 30, 42, 43], green=WAITING, red=[14, 34, 42, 43], black=WAITING
    )
    assert when(match, die).suggest("strong") == f"move {origin}"


@pytest.mark.parametrize(("chances", "best"), [((0.51, 0.5), 1), ((0.53, 0.5), 0)])
def test_capturing_the_partner_is_best_only_for_a_clear_gain(chances, best):
    match = given(
        teams=True, yellow=[12, 30, 42, 43], green=WAITING, red=[B, 34, 42, 43], black=WAITING
    )
    assert best_option(when(match, 2).state, chances) == best


def test_a_head_start_is_a_better_chance():
    yellow = [
        review(seated("yellow", "red", head_start={"yellow": ahead}).timeline).chances[0][0]
        for ahead in range(3)
    ]
    assert yellow[0] + 0.1 < yellow[1] < yellow[2] - 0.05


@pytest.mark.parametrize("colour", ["yellow", "red"])
def test_whoever_is_chosen_to_begin_is_ahead_and_was_not_lucky(colour):
    match = seated("yellow", "red", first=colour)
    found = review(match.timeline)
    assert 0.5 < found.chances[0][match.state.turn] < 0.55
    assert found.luck == (0, 0)


def test_a_safe_start_spares_the_chaser_a_capture_that_would_leave_it_on_the_rivals_a():
    """The solved duels agree: red, who has no other move, gains by the rule."""
    open_, safe = (
        review(given("red", yellow=[0, 41, 42, 43], red=[17, 41, 42, 43], safe_start=on).timeline)
        for on in (False, True)
    )
    assert safe.chances[0][1] > open_.chances[0][1]


@pytest.mark.parametrize(("players", "alike", "unlike"), [(4, 2, 5), (5, 6, 4)])
def test_tables_of_five_and_six_have_weights_of_their_own(players, alike, unlike):
    colours = seatings(players)[0]
    states = [seated(*colours, head_start={"yellow": 1}, first=colours[1]).state]
    assert chances_of(states) == chances_of(states, shipped_network(alike))
    assert chances_of(states) != chances_of(states, shipped_network(unlike))
