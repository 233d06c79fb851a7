"""The verdict and each player's sentence follow from the account."""

import pytest

from core.madn.analysis.account import Account
from core.madn.analysis.review import review
from core.madn.report import wording
from core.madn.report.shares import Share
from core.madn.report.verdict import Cause, cause_of, verdict
from tests.support.madn import B, given, start, when


def account(*points):
    return Account(*(point / 100 for point in points))


def answer(match):
    return wording.verdict_sentence(match.state, verdict(match.state, review(match.timeline)))


@pytest.mark.parametrize(
    ("points", "cause"),
    [
        ((50, 40, 5, -10, 15), Cause.OWN_DICE),
        # The winner's own rolls were bad, and still it was the dice.
        ((50, -20, 60, 0, 10), Cause.OTHER_DICE),
        ((50, 60, -40, -5, 35), Cause.SKILL),
        ((50, 20, 0, -60, 90), Cause.SKILL),
        ((50, 30, 0, -70, 90), Cause.OWN_DICE),
        ((50, 24.9, 0, 0, 25.1), Cause.OWN_DICE),
        ((96, 4, 0, 0, 0), Cause.START),
    ],
)
def test_it_is_skill_only_where_the_moves_net_share_exceeds_the_dices(points, cause):
    assert cause_of(account(*points), had_a_choice=True) is cause


def test_a_winner_who_never_had_a_choice_is_not_praised_for_skill():
    match = when(given(yellow=[39, 41, 42, 43], red=[39, 41, 42, 43]), 1, "move 39")
    gifted = review(match.timeline)._replace(accounts=(account(50, -31, 6, 0, 75),) * 2)
    sentence = wording.verdict_sentence(match.state, verdict(match.state, gifted))
    assert sentence == "Mostly luck: the others' slips helped Yellow win."


def test_a_win_by_the_last_roll_is_luck_and_stays_with_who_held_the_seat():
    match = when(given(yellow=[39, 41, 42, 43], red=[39, 41, 42, 43]), 1, "move 39")
    assert answer(match) == "Mostly luck: good rolls helped Yellow win."
    later = match.state._replace(players=match.state.players[::-1])
    assert wording.racers_name(later, (0,)) == "Yellow"


def test_a_team_has_one_verdict_on_both_partners_dice():
    waiting = [B, B, 42, 43]
    match = given(
        teams=True, yellow=[39, 41, 42, 43], green=waiting, red=[40, 41, 42, 43], black=waiting
    )
    when(match, 5, 1, 1, 1, 1, "move 39")
    found = review(match.timeline)
    side, joint, _cause = verdict(match.state, found)
    assert (side, sum(joint)) == ((0, 2), pytest.approx(1))
    assert joint.own_dice == found.accounts[0].own_dice + found.accounts[2].own_dice


def test_without_a_winner_it_names_the_leader_once_there_is_one():
    assert answer(start()) == "Nothing has happened yet that changes the chances."
    match = when(given(yellow=[39, 41, 42, 43], red=[39, 41, 42, 43]), 5)
    assert answer(match) == "No winner yet. Red stands best."


@pytest.mark.parametrize(
    ("points", "sentence"),
    [
        ((50, 45, 5, -20, 20), "rolled well"),
        ((50, 30, -30, -2, 1), "broke even on the dice"),
        ((50, -40, 10, -25, 5), "rolled badly and gave chances away"),
        ((50, 30, 0, 0, -10), "rolled well, but was held back by the others' moves"),
        (
            (50, -10, 40, 0, 20),
            "was lucky with the others' rolls and gained from the others' slips",
        ),
        ((50, 20, -60, -10, 0), "was unlucky with the others' rolls and gave chances away"),
    ],
)
def test_a_players_sentence(points, sentence):
    share = Share((0,), account(*points), 0, 0, None)
    assert wording.player_sentence(given(yellow=[B] * 4).state, share) == f"Yellow {sentence}."


def test_a_partner_is_told_from_the_other_others():
    share = Share((0,), account(50, -5, 75, -2, -18), 0, 0, None, account(50, 60, 10, -30, 10))
    assert wording.player_sentence(given(yellow=[B] * 4).state, share) == (
        "Yellow had a partner who rolled well, but paid for the partner's slips."
    )
