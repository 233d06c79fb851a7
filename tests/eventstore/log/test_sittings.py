"""Matches stay in the order in which they were played, whatever the clock has said."""

import shutil
from contextlib import closing
from functools import partial

import pytest

from core.registry.games import GAMES
from eventstore.store import EventStore
from tests.support import collection
from tests.support.clock import set_clock
from tests.support.store import rows, running, sql, won
from tools.release.__main__ import RELEASES


@pytest.fixture
def clock(monkeypatch):
    return partial(set_clock, monkeypatch)


@pytest.fixture
def elsewhere():
    with closing(EventStore(None)) as other:
        yield other


@pytest.fixture
def receive(box, elsewhere, tmp_path):
    def receive(match):
        elsewhere.export_match(match.id, tmp_path / "sent.spiel")
        return box.import_match(tmp_path / "sent.spiel").id

    return receive


def lastingly(box, question):
    """Return an answer, having checked that a rebuild gives the same."""
    answer = question()
    assert box.verify() == []
    box.rebuild_projections()
    assert question() == answer
    return answer


def waiting(box):
    return lastingly(box, lambda: [row.id for row in box.last_played(dict.fromkeys(GAMES, 9))])


def test_the_match_played_last_comes_first_though_the_clock_was_set_back(box, clock):
    played = []
    for year, game in zip((2040, 2020, 1971, 2019), (*GAMES, "madn"), strict=True):
        clock(year)
        played.insert(0, box.new(game, {}).id)
    assert waiting(box) == played
    clock(2018)
    box.load(played[-1]).do("roll")
    box.load(played[1]).rename(title="A title is no move")
    assert waiting(box) == [played[-1], *played[:-1]]
    assert [row.played.year for row in box.unfinished("madn", 9)] == [2018, 2019]


def test_streaks_and_recent_statistics_follow_the_order_of_play(box, clock):
    clock(2020)
    collection.hangman(box)
    clock(2040)
    box.new("hangman", {"name": "Ada"}).end()
    clock(2021)
    collection.hangman(box)
    assert lastingly(box, lambda: box.high_scores("hangman"))[0].points == 1
    recent = lastingly(box, lambda: box.statistics("hangman", "Ada").recent)
    assert [tally["wins"] for tally in recent] == [1, 0, 1]


def test_of_equal_high_scores_the_one_set_first_leads(box, clock):
    for year, name in ((2040, "Zoë"), (2020, "Ada")):
        clock(year)
        won(box, name)
    scores = lastingly(box, lambda: box.high_scores("madn"))
    assert [score.name for score in scores] == ["Zoë", "Ada"]


def test_moves_within_a_sitting_leave_its_number_alone(box, folder):
    running(box, 0)
    match = running(box, 1)
    before = sql(folder, "SELECT sitting, sitting_began FROM matches")
    collection.go_on(match, 5)
    assert sql(folder, "SELECT sitting, sitting_began FROM matches") == before


def test_imported_matches_take_their_places_by_time(box, elsewhere, receive, clock):
    made = {}
    for day in range(1, 8):
        clock(2020, day)
        made[day] = running(box if day in (3, 5) else elsewhere, 1)
    for day in (7, 2, 4, 1, 6):
        receive(made[day])
    assert waiting(box) == [made[day].id for day in range(7, 0, -1)]
    collection.go_on(made[5], 1)
    assert waiting(box)[:2] == [made[5].id, made[7].id]


def test_an_import_from_within_a_sitting_stays_behind_it(box, elsewhere, receive, clock):
    running(box, 0).end()
    clock(2020, 1)
    mine = running(box, 1)
    clock(2020, 2)
    theirs = running(elsewhere, 1)
    clock(2020, 3)
    collection.go_on(mine, 1)
    assert [mine.id, receive(theirs)] == waiting(box)


@pytest.mark.parametrize("wrong_year", [1971, 2040])
def test_a_clock_that_was_wrong_once_misplaces_no_import(
    box, elsewhere, receive, clock, wrong_year
):
    clock(2019)
    old = running(elsewhere, 1)
    mine = []
    for year in (2020, wrong_year, 2021):
        clock(year)
        mine.insert(0, running(box, 1).id)
    clock(2022)
    fresh = running(elsewhere, 1)
    assert [receive(fresh), *mine, receive(old)] == waiting(box)


def test_moves_from_a_slow_clock_do_not_make_a_match_older(
    box, elsewhere, receive, clock, tmp_path
):
    clock(2020)
    other, match = running(box, 1), running(box, 1)
    box.export_match(match.id, tmp_path / "out.spiel")
    theirs = elsewhere.load(elsewhere.import_match(tmp_path / "out.spiel").id)
    clock(2010)
    collection.go_on(theirs, 1)
    clock(2021)
    assert [receive(theirs), other.id] == waiting(box)


def test_a_database_of_the_first_release_keeps_its_order_behind_new_play(tmp_path, clock):
    folder = shutil.copytree(RELEASES / "1.0.0", tmp_path / "old")
    by_time = "SELECT id FROM matches JOIN listings ON key = match_key WHERE NOT over"
    before = [match_id for (match_id,) in sql(folder, f"{by_time} ORDER BY played DESC")]
    events = rows(folder, "events")
    with closing(EventStore(folder)) as box:
        assert (waiting(box), rows(folder, "events")) == (before, events)
        clock(1971)
        assert [box.new("madn", {}).id, *before] == waiting(box)


@pytest.mark.parametrize("damage", ["'first'", "x'00'", "1.5"])
def test_a_garbled_sitting_stops_neither_play_nor_a_rebuild(box, folder, damage):
    first, second = running(box, 1), running(box, 1)
    sql(folder, f"UPDATE matches SET sitting = {damage} WHERE id = ?", second.id)
    collection.go_on(first, 1)
    box.rebuild_projections()
    assert waiting(box) == [first.id, second.id]
