"""A win counts from the moment it happens, for whoever then held the seat."""

import pytest

from eventstore.store import EventStore
from tests.support.forging import opened


def until_won(store):
    """Return a match of three people that has just been won."""
    players = ["yellow:human:Ida", "blue:human:Ole", "green:human:Oma"]
    match = store.new("madn", {"players": players})
    while not match.state.done:
        match.do(match.suggest("clever"))
    return match


def credited(store):
    wins = {
        name: store.statistics("madn", name).total["wins"]
        for name in store.names_with_statistics("madn")
    }
    scores = {score.name: score.points for score in store.high_scores("madn")}
    assert scores == {name: count for name, count in wins.items() if count}
    return scores


@pytest.fixture
def store():
    return EventStore(None)


def test_it_counts_once_while_the_others_play_on_and_after_the_seat_is_handed_over(store):
    match = until_won(store)
    winner = match.state.players[match.state.done[0]]
    assert credited(store) == {winner.name: 1}
    match.hand_over(winner.colour, "random")
    match.do("roll")
    assert credited(store) == {winner.name: 1}
    match.end()
    assert (credited(store), store.verify()) == ({winner.name: 1}, [])


def test_a_program_that_takes_the_win_back_takes_it_off_the_lists(store):
    match = until_won(store)
    match.undo()
    assert (credited(store), store.verify()) == ({}, [])


def test_a_person_who_sits_down_after_a_computers_win_is_not_credited(store, tmp_path):
    match = store.new("madn", {"players": ["yellow:clever", "blue:clever", "green:clever"]})
    while not match.state.done:
        match.do(match.suggest("clever"))
    colour = match.state.table.colours[match.state.done[0]]
    match.hand_over(colour, "human")
    match.end()
    assert store.high_scores("madn") == []
    # The file still states what the first release would, so that it can import it.
    store.export_match(match.id, tmp_path / "late.spiel")
    assert opened(tmp_path / "late.spiel")[0]["results"] == [[colour, 1, ""]]
