"""Handing out, finding, listing and deleting matches."""

import shutil
from contextlib import closing

import pytest

from core.support.errors import Refused, StorageError
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.store import rows, running, sql


def ids(listings):
    return [listing.id for listing in listings]


def test_a_copy_of_the_live_file_holds_every_move(box, folder, tmp_path):
    match = running(box, 30)
    assert [path.name for path in folder.iterdir()] == [DATABASE_FILE]
    shutil.copy(folder / DATABASE_FILE, tmp_path)
    with closing(EventStore(tmp_path)) as copy:
        assert copy.load(match.id).state == match.state


def test_a_box_in_memory_works_alike():
    with closing(EventStore(None)) as box:
        match = running(box)
        assert box.load(match.id).state == match.state


@pytest.mark.parametrize("seed", [0, -7, 2**63, 2**256 - 1])
def test_a_chosen_seed_is_stored_exactly(box, seed):
    started = box.load(box.new("madn", {}, seed).id).timeline.started
    assert (started.seed, started.seed_chosen) == (seed, True)


@pytest.mark.parametrize(
    ("game", "options", "seed"),
    [("chess", {}, 1), ("madn", {"dice": 0}, 1), *(("madn", {}, s) for s in ("1", True, 2**256))],
)
def test_a_refused_match_leaves_no_trace(box, game, options, seed):
    with pytest.raises(Refused):
        box.new(game, options, seed)
    assert box.count() == 0


def test_any_unique_prefix_finds_a_match_in_either_case(box):
    match = running(box, 0)
    assert box.load(match.id[:1]).id == box.full_id(match.id.upper()) == match.id


def test_an_ambiguous_prefix_is_refused_with_the_candidates(box, folder):
    for match_id in ("bb22", "bb33"):
        sql(folder, "INSERT INTO matches (id, game, version) VALUES (?, 'madn', 0)", match_id)
    with pytest.raises(Refused, match="bb22, bb33"):
        box.delete("bb")
    assert box.count() == 2


@pytest.mark.parametrize("wrong", ["", "a", "%", "_", "ü", "\udcff", None, 7])
def test_an_unknown_id_is_refused(box, wrong):
    running(box, 0)
    with pytest.raises(Refused, match="no match with the id"):
        box.load(wrong)


def test_the_list_shows_the_last_started_first_and_pages(box):
    first, second, third = (running(box, commands) for commands in (1, 2, 3))
    first.rename(title='Sonntag "früh"')
    second.end()
    assert [(row.id, row.length, row.over, row.title) for row in box.matches()] == [
        (third.id, 3, False, ""),
        (second.id, 2, True, ""),
        (first.id, 1, False, 'Sonntag "früh"'),
    ]
    assert ids(box.matches("madn", limit=1, offset=1)) == [second.id]
    assert box.count("madn") == 3


def test_unfinished_matches_come_last_played_first(box):
    first, second, ended = (running(box, 0) for _ in range(3))
    ended.end()
    first.do("roll")
    assert ids(box.unfinished("madn", 5)) == [first.id, second.id]
    assert ids(box.unfinished("madn", 1)) == [first.id]


def test_deleting_removes_one_match_whole_and_spares_its_fork(box, folder):
    source = running(box)
    fork = source.fork(4)
    box.delete(source.id)
    assert ids(box.matches()) == [fork.id]
    assert box.load(fork.id).state == fork.state
    assert len(rows(folder, "events")["events"]) == 5


def test_a_closed_box_says_so(box):
    match = running(box, 0)
    box.close()
    with pytest.raises(StorageError, match="has been closed"):
        match.do("roll")
