"""A move passes over the projections that it leaves as they are, and over no others."""

from contextlib import closing
from dataclasses import replace

import pytest

from eventstore.projections import attendance, projector
from eventstore.store import EventStore
from tests.support.store import rows, running, sql


@pytest.fixture
def updates(monkeypatch):
    """The people of each match that the attendance is brought up to date with."""
    seen = []

    def update(connection, match):
        seen.append(match.summary.people)
        attendance.update(connection, match)

    watched = replace(attendance.PROJECTION, update=update)
    projections = [watched if p is attendance.PROJECTION else p for p in projector.PROJECTIONS]
    monkeypatch.setattr(projector, "PROJECTIONS", projections)
    return seen


def test_only_a_move_that_changes_the_basis_reaches_a_projection(box, updates):
    match = box.new("madn", {"players": ["yellow:human:Oma", "red:random"]})
    for _ in range(5):
        match.do(match.suggest("random"))
    match.hand_over("red", "human", "Papa")
    assert updates == [("Oma",), ("Oma", "Papa")]
    assert box.verify() == []


def test_matches_that_take_turns_keep_their_order(box):
    first, second = running(box), running(box)
    for match in (first, second, first):
        match.do(match.suggest("random"))
        assert box.verify() == []


def test_a_write_that_was_undone_is_not_taken_for_another_writers(box, folder):
    match = box.new("madn", {"players": ["yellow:human:Oma", "red:random"]})
    stored = match.timeline
    with pytest.raises(KeyboardInterrupt), box.all_or_nothing():  # noqa: PT012
        match.hand_over("red", "human", "Papa")
        raise KeyboardInterrupt
    match.timeline = stored
    with closing(EventStore(folder)) as other:
        other.load(match.id).do("roll")
    match.catch_up()
    match.hand_over("red", "human", "Papa")
    assert box.verify() == []


@pytest.mark.parametrize("elsewhere", [False, True], ids=["this program", "another program"])
def test_a_move_after_another_match_has_moved_makes_its_own_the_last_played(box, folder, elsewhere):
    other_id, match = running(box).id, running(box)
    with closing(EventStore(folder)) as second_box:
        other = (second_box if elsewhere else box).load(other_id)
        match.do(match.suggest("random"))
        other.do(other.suggest("random"))
    match.do(match.suggest("random"))
    assert [listing.id for listing in box.unfinished("madn", 2)] == [match.id, other_id]


def test_a_move_leaves_what_another_release_has_rebuilt_since_the_last_one(box, folder):
    match = running(box)
    sql(folder, "UPDATE projection_versions SET version = 99 WHERE name = 'listings'")
    theirs = rows(folder, "listings")
    for _ in range(2):
        match.do(match.suggest("random"))
    assert rows(folder, "listings") == theirs
    assert sql(folder, "SELECT * FROM projection_versions WHERE name = 'listings'") == []
    assert box.listing(match.id).length == match.length


def test_an_undisturbed_move_asks_the_database_nothing_again(box):
    match, statements = running(box), []
    box._database._driver.set_trace_callback(statements.append)
    match.do(match.suggest("random"))
    assert any("INSERT INTO events" in statement for statement in statements)
    assert not [one for one in statements if "projection_versions" in one or "FROM matches" in one]
