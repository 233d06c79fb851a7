"""Grades, and who played best."""

import pytest

from core.madn.analysis.decisions import Decision
from core.madn.analysis.review import review
from core.madn.report.grades import Grade, Play
from core.madn.report.shares import Share, best_players, shares
from tests.support.madn import given, start, when


def decided(loss, blind=0.02, by_human=True):
    return Decision(0, 0, None, None, loss, blind, by_human)


@pytest.mark.parametrize("stakes", [0.001, 0.1])
@pytest.mark.parametrize(
    ("waste", "grade"),
    [(0, Grade.EXCELLENT), (0.2, Grade.GOOD), (0.5, Grade.FAIR), (1, Grade.HAPHAZARD)],
)
def test_the_grade_does_not_depend_on_the_stakes(stakes, waste, grade):
    assert Play.of([decided(waste * stakes, stakes)] * 5).grade is grade


@pytest.mark.parametrize("choices", [0, 4])
def test_few_choices_get_no_grade(choices):
    assert Play.of([decided(0)] * choices).grade is None


def test_a_person_is_not_graded_by_the_computer_that_stood_in():
    computer = [decided(0, by_human=False)] * 50
    assert Play.of([decided(0.02)] * 5 + computer) == pytest.approx((5, 0.02, 0.02))
    assert Play.of(computer).grade is Grade.EXCELLENT


def test_a_move_after_a_hand_over_is_the_computers():
    match = when(given(yellow=[5, 17, 42, 43], red=[39, 41, 42, 43]), 2)
    match.hand_over("yellow", "strong")
    (made,) = review(when(match, "move 17").timeline).decisions
    assert not made.by_human


@pytest.mark.parametrize(
    ("plays", "best"),
    [
        ([(9, 0.5), (9, 0.2), (2, 0)], [1]),
        ([(9, 0.2), (9, 0.21), (9, 0.3)], [0, 1]),
        ([(9, 0.2), (2, 0.9)], []),
    ],
)
def test_the_best_players_are_among_the_graded(plays, best):
    everyone = [Share((seat,), None, 0, 0, Play(*play, 1)) for seat, play in enumerate(plays)]
    assert [share.seats[0] for share in best_players(everyone)] == best


def test_strong_plays_better_than_random():
    match = start(players=["yellow:random", "red:strong"])
    while not match.over:
        match.do(match.suggest(match.state.player.kind))
    (best,) = best_players(shares(match.state, review(match.timeline)))
    assert (best.seats, best.play.grade) == ((1,), Grade.EXCELLENT)


def test_one_person_on_both_colours_has_one_share():
    players = ["yellow:human:Oma", "green:human:Ada", "red:human:Oma", "black:random"]
    match = when(start(players=players, teams=True, dice="manual"), 6, 1, 5, 2)
    found = review(match.timeline)
    both, ada, computer = sorted(shares(match.state, found))
    assert (both.seats, ada.seats, computer.seats) == ((0, 2), (1,), (3,))
    assert (both.partner, ada.partner) == (None, found.accounts[3])
    assert both.luck == found.luck[0] + found.luck[2]
    assert both.account.own_dice == found.accounts[0].own_dice + found.accounts[2].own_dice
