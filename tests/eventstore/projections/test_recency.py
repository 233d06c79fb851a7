"""The last played matches are exact, though the projection knows their time only to the minute."""

import pytest

from tests.support.clock import stop_clock
from tests.support.store import rows, running, sql


@pytest.mark.parametrize("limit", [0, 1, 2, 7, 8, 9])
def test_matches_of_one_sitting_and_minute_are_cut_by_their_exact_times(
    box, folder, monkeypatch, limit
):
    played = {}
    for moment in (*(f"12:00:{second:02}" for second in (59, 3, 40, 0, 21, 8, 30)), "11:59:59"):
        stop_clock(monkeypatch, f"2027-01-15 {moment}")
        played[moment] = running(box, 1).id
    # As in a database of release 1.0.0.
    sql(folder, "UPDATE matches SET sitting = 0")
    box.rebuild_projections()
    expected = [played[moment] for moment in sorted(played, reverse=True)][:limit]
    assert [listing.id for listing in box.unfinished("madn", limit)] == expected


def test_only_a_new_minute_changes_the_row(box, folder, monkeypatch):
    match, stored = running(box, 0), []
    for moment in ("12:00:00", "12:00:59", "12:01:00"):
        stop_clock(monkeypatch, f"2027-01-15 {moment}")
        match.do(match.suggest("random"))
        stored.append(rows(folder, "recency"))
    assert stored[0] == stored[1] != stored[2]
    assert box.verify() == []


def test_a_damaged_listing_keeps_its_place_among_the_minutes(box, folder, monkeypatch):
    played = []
    for minute in range(3):
        stop_clock(monkeypatch, f"2027-01-15 12:0{minute}")
        played.insert(0, running(box, 1).id)
    sql(folder, "UPDATE matches SET sitting = 0")
    box.rebuild_projections()
    sql(folder, "UPDATE listings SET checksum = 0 WHERE match_key = 3")
    assert [listing.id for listing in box.unfinished("madn", 3)] == played
