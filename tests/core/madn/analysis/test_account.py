"""The account adds up, and books each step to whoever was in turn."""

from random import Random

import pytest

from core.madn.analysis.account import Account, joint
from core.madn.analysis.review import review
from core.madn.board import seatings
from tests.support.madn import given, seated, start, when

VARIANTS = [
    (2, {}),
    (2, {"head_start": 2, "first": "red"}),
    (3, {"head_start": 2}),
    (4, {"head_start": {"yellow": 2, "green": 1, "red": 2, "black": 2}, "start_in_yard": True}),
    (4, {"teams": True, "head_start": 2, "safe_start": True}),
    (6, {"teams": True, "head_start": 2}),
]


def booked(match, chances, seat):
    """Book the steps one by one, as the manual words it."""
    parts = dict.fromkeys(Account._fields, 0) | {"start": chances[0][seat]}
    for at in range(match.length):
        state = match.state_at(at)
        whose = "own" if state.turn == seat else "other"
        what = "moves" if state.phase == "move" else "dice"
        parts[f"{whose}_{what}"] += chances[at + 1][seat] - chances[at][seat]
    return parts


@pytest.mark.parametrize(("players", "options"), VARIANTS)
@pytest.mark.parametrize("commands", [3, 70, 100_000], ids=["opening", "ended", "all places"])
def test_the_parts_add_up_to_the_last_chance(players, options, commands):
    match = start(players=[f"{colour}:human" for colour in seatings(players)[0]], **options)
    undone = False
    while not match.over and match.length < commands:
        if len(match.state.moves) > 1 and not undone:
            match.do(match.state.moves[0].command)
            match.undo()
            undone = True
        match.do(match.suggest("random"))
    assert undone or commands < 100
    if not match.over:
        match.end()
    found = review(match.timeline)
    assert [sum(one) for one in found.accounts] == pytest.approx(found.chances[-1], abs=1e-12)
    for seat in (0, players - 1):
        assert found.accounts[seat]._asdict() == pytest.approx(booked(match, found.chances, seat))


def test_a_rivals_bad_roll_is_the_others_dice():
    match = when(given("red", yellow=[39, 41, 42, 43], red=[39, 41, 42, 43]), 5)
    yellow, red = review(match.timeline).accounts
    assert yellow.other_dice == pytest.approx(-red.own_dice)
    assert yellow.other_dice > 0 == yellow.own_dice == yellow.moves


def test_the_opening_is_dice():
    yellow, red = review(when(seated("yellow", "red"), 6).timeline).accounts
    assert yellow.own_dice > 0 > red.other_dice
    assert yellow.other_dice == red.own_dice == yellow.moves == 0


def test_a_joint_account_owns_what_either_partner_did():
    partners = [Account(50, 10, 30, -4, 14), Account(50, 25, 15, -1, 11)]
    assert joint(partners) == Account(50, 35, 5, -5, 15)


def test_whole_points_add_up_too_and_stay_close():
    random = Random(1)
    for _ in range(2000):
        parts = [random.random(), *(random.uniform(-1, 1) for _ in range(3))]
        account = Account(*parts, random.choice([0, 1, random.random()]) - sum(parts))
        points = account.in_points()
        assert (points.start, sum(points)) == (round(100 * parts[0]), round(100 * sum(account)))
        assert points == pytest.approx([100 * part for part in account], abs=1)
