"""Which matches are in the league, for whom, and what each adds."""

from fractions import Fraction

import pytest

from core.league.lineup import Exclusion
from eventstore.store import EventStore
from tests.support.league import COMPUTER, bring_home, table, won
from tests.support.madn import when


@pytest.fixture
def store():
    """A store whose league must in the end be what a rebuild makes of its events."""
    store = EventStore(None)
    yield store
    kept = store.league()
    assert store.verify() == []
    store.rebuild_projections()
    assert store.league() == kept
    store.close()


def records(store):
    return [(line.name, line.played, line.wins, line.par) for line in store.league().table]


def against(store):
    return {line.name: line.against for line in store.league().table}


def last_places(store):
    return {name: places[-1] for name, places in store.league().recent.items()}


HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
DUEL = [("Ida", 1, 1, HALF), ("Ole", 1, 0, HALF)]


def test_a_won_match_of_two_people_counts_for_both(store):
    won(store, "Ida", "Ole")
    assert records(store) == DUEL
    assert against(store) == {"Ida": {"Ole": (1, 0)}, "Ole": {"Ida": (0, 1)}}


def test_a_match_that_does_not_rank_is_left_out(store):
    seeded = won(store, "Ida", "Ole", seed=1)
    copy = bring_home(table(store, "Ida", "Ole").fork(0))
    position = {"yellow": [39, 41, 42, 43], "red": [-1] * 4}
    given = won(store, "Ida", "Ole", position=position, turn="yellow", **_NO_SHORTCUTS)
    assert records(store) == []
    assert {store.league_change(one.id) for one in (seeded, copy, given)} == {Exclusion.UNRANKED}


_NO_SHORTCUTS = {"head_start": 0, "start_in_yard": False, "first": None}


def test_a_match_that_was_ended_without_a_winner_is_left_out(store):
    match = when(table(store, "Ida", "Ole"), 6, "move -1")
    match.end()
    assert (records(store), store.league_change(match.id)) == ([], Exclusion.NO_WINNER)


def test_a_match_with_a_winner_counts_once_whether_finished_or_not(store):
    match = won(store, "Ida", "Ole", "Oma")
    counted = [("Ida", 1, 1, THIRD), ("Ole", 1, 0, THIRD), ("Oma", 1, 0, THIRD)]
    assert (match.over, records(store)) == (False, counted)
    bring_home(match, 1)
    assert (match.over, records(store)) == (True, counted)


@pytest.mark.parametrize("other", [COMPUTER, "red", "Rot", "Player"])
def test_computers_colour_words_and_player_are_no_rivals(store, other):
    match = won(store, "Ida", other)
    assert (records(store), store.league_change(match.id)) == ([], Exclusion.NO_RIVALS)
    assert [score.name for score in store.high_scores("madn")] == ["Ida"]


def test_seats_that_are_no_people_count_for_par_and_places_only(store):
    won(store, COMPUTER, "Ida", "Player", "Ole", "Player")
    assert records(store) == [("Ida", 1, 0, Fraction(1, 5)), ("Ole", 1, 0, Fraction(1, 5))]
    assert last_places(store) == {"Ida": 2, "Ole": 4}
    assert against(store)["Ida"] == {"Ole": (1, 0)}


def test_it_counts_for_those_who_held_the_seats_when_the_winner_came_home(store):
    match = table(store, "Ida", "Uwe", "Oma")
    match.hand_over("blue", "human", "Ole")
    match.hand_over("green", "random")
    bring_home(match)
    counted = [("Ida", 1, 1, THIRD), ("Ole", 1, 0, THIRD)]
    assert records(store) == counted
    match.hand_over("yellow", "random")
    match.hand_over("blue", "human", "Opa")
    match.hand_over("green", "human")
    match.end()
    assert records(store) == counted


def test_a_rival_who_sits_down_after_the_win_comes_too_late(store):
    match = won(store, "Ida", COMPUTER, COMPUTER)
    match.hand_over("blue", "human", "Ole")
    assert records(store) == []


def test_a_corrected_name_changes_whom_it_counts_for_and_whether(store):
    match = won(store, "Ida", "red")
    match.correct_seat("red", "Ole")
    assert records(store) == DUEL
    match.correct_seat("yellow", "Oma")
    assert [name for name, *_figures in records(store)] == ["Oma", "Ole"]
    match.correct_seat("yellow", "Ole")
    assert records(store) == []


def test_par_sums_one_in_the_number_of_players_or_teams_exactly(store):
    for computers in range(5):
        won(store, "Ida", "Ole", *[COMPUTER] * computers)
    won(store, "Ida", "Ole", *[COMPUTER] * 2, teams=True)
    won(store, "Ida", "Ole", *[COMPUTER] * 4, teams=True)
    par = sum(Fraction(1, sides) for sides in (2, 3, 4, 5, 6, 2, 3))
    assert records(store) == [("Ida", 7, 7, par), ("Ole", 7, 0, par)]


def test_the_best_is_whoever_is_furthest_above_par_not_who_has_most_wins(store):
    for names in [("Ida", "Ole"), ("Ida", "Ole"), ("Ole", "Ida")]:
        won(store, *names)
    won(store, "Oma", "Opa", *[COMPUTER] * 4)
    assert [(line.name, line.above_par) for line in store.league().table] == [
        ("Oma", Fraction(5, 6)),
        ("Ida", HALF),
        ("Opa", Fraction(-1, 6)),
        ("Ole", -HALF),
    ]


def test_those_not_done_are_placed_by_progress_and_ties_in_colour_order(store):
    match = won(store, "Ida", "Ole", "Oma")
    assert last_places(store) == {"Ida": 1, "Ole": 2, "Oma": 3}
    when(match, 1, 6, "move -1").end()
    assert last_places(store) == {"Ida": 1, "Oma": 2, "Ole": 3}
    assert against(store)["Oma"] == {"Ida": (0, 1), "Ole": (1, 0)}


def test_partners_win_together_and_are_not_against_each_other(store):
    won(store, "Ida", "Ole", "Oma", "Opa", teams=True)
    assert [(name, wins) for name, _played, wins, _par in records(store)] == [
        ("Ida", 1),
        ("Oma", 1),
        ("Ole", 0),
        ("Opa", 0),
    ]
    assert against(store)["Ida"] == {"Ole": (1, 0), "Opa": (1, 0)}


def test_partners_against_computers_are_no_rivals(store):
    match = won(store, "Ida", COMPUTER, "Oma", COMPUTER, teams=True)
    assert (records(store), store.league_change(match.id)) == ([], Exclusion.NO_RIVALS)


def test_one_person_on_both_seats_of_a_team_counts_once(store):
    won(store, "Ida", "Ole", "Ida", "Ole", teams=True)
    assert records(store) == DUEL
    assert against(store)["Ida"] == {"Ole": (1, 0)}


def test_a_match_in_which_one_person_holds_rival_seats_is_left_out(store):
    match = won(store, "Ida", "Ole", "Oma", "Ole")
    assert (records(store), store.league_change(match.id)) == ([], Exclusion.OWN_RIVAL)


def test_names_stay_apart_until_they_are_merged_and_a_split_undoes_that(store):
    won(store, "Ida", "Ole")
    rivals = won(store, "ida", "Ida")
    won(store, "ida", "Ole", "Ida", "Ole", teams=True)
    apart = store.league()
    assert [line.name for line in apart.table] == ["ida", "Ida", "Ole"]
    store.people.rename("ida", "Ida")
    assert records(store) == [("Ida", 2, 2, 1), ("Ole", 2, 0, 1)]
    assert store.league_change(rivals.id) == Exclusion.OWN_RIVAL
    store.people.split("ida")
    assert store.league() == apart


def test_the_league_follows_a_rename_in_later_matches_under_the_old_name_too(store):
    won(store, "Ida", "Ole")
    store.people.rename("Ole", "Opa")
    won(store, "Ole", "Ida")
    assert against(store) == {"Ida": {"Opa": (1, 1)}, "Opa": {"Ida": (1, 1)}}
    assert store.league().recent == {"Ida": [1, 2], "Opa": [2, 1]}


def test_a_deleted_match_leaves_the_league(store):
    won(store, "Ida", "Ole")
    store.delete(won(store, "Oma", "Ida").id)
    assert (store.league().matches, records(store)) == (1, DUEL)


def test_a_win_that_a_program_takes_back_leaves_the_league(store):
    match = won(store, "Ida", "Ole", "Oma")
    match.undo(entries=True)
    assert records(store) == []


def test_the_last_five_the_mean_place_and_the_last_climb(store):
    for names in [("Ida", "Ole")] * 3 + [("Ole", "Ida")] * 3:
        won(store, *names)
    assert [line.rank for line in store.league().table] == [1, 1]
    won(store, "Ole", "Ida")
    league = store.league()
    assert league.recent == {"Ole": [2, 1, 1, 1, 1], "Ida": [1, 2, 2, 2, 2]}
    assert [line.mean_place for line in league.table] == [Fraction(10, 7), Fraction(11, 7)]
    assert league.climbs == {"Ole": 0, "Ida": -1}


def test_a_winner_does_not_fall_because_of_a_newcomer(store):
    won(store, "Oma", "Ida")
    won(store, "Ida", "Ole", "Uwe", "Opa", teams=True)
    assert store.league().climbs == {"Oma": 0, "Ida": 0}
