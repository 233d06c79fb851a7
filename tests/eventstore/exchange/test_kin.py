"""A file changes only the match that it came from, or a copy of that."""

from contextlib import ExitStack, closing

import pytest

from core.registry.games import GAMES
from eventstore.log import ids
from eventstore.store import EventStore
from tests.support import collection
from tests.support.clock import set_clock
from tests.support.collection import go_on, views
from tests.support.forging import opened, reseal


@pytest.fixture
def boxes():
    with ExitStack() as stack:
        yield [stack.enter_context(closing(EventStore(None))) for _ in range(2)]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "sent.spiel"


@pytest.fixture
def send(file):
    def send(match, source, target):
        source.export_match(match.id, file)
        return target.load(target.import_match(file).id)

    return send


def under_id(file, match_id):
    header, *events = opened(file)
    reseal(file, [{**header, "id": match_id}, *events])
    return file


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("my_steps", "their_steps"), [(0, 0), (0, 2), (1, 2), (2, 1)])
def test_someone_elses_match_with_my_seed_is_a_match_of_its_own(
    boxes, send, game, my_steps, their_steps
):
    here, there = boxes
    mine = go_on(here.new(game, {}, seed=1), my_steps)
    theirs = go_on(there.new(game, {}, seed=1), their_steps)
    theirs.rename(title="Theirs")
    for _twice in range(2):
        assert views(send(theirs, there, here)) == views(theirs)
        assert (here.count(), views(here.load(mine.id))) == (2, views(mine))


def test_matches_that_began_alike_in_one_tick_of_the_clock_stay_apart(boxes, send, monkeypatch):
    here, there = boxes
    set_clock(monkeypatch, 2020)
    here.new("madn", {}, seed=1)
    set_clock(monkeypatch, 2020)
    theirs = go_on(there.new("madn", {}, seed=1), 2)
    assert (send(theirs, there, here).id, here.count()) == (theirs.id, 2)


def test_two_forks_of_one_position_stay_apart(boxes, send):
    here, there = boxes
    source = collection.madn(here, 10)
    forks = [source.fork(5), go_on(source.fork(5), 3)]
    assert [send(fork, here, there).id for fork in forks] == [fork.id for fork in forks]


@pytest.mark.parametrize("obstacle", ["none", "another match", "a diverged copy"])
@pytest.mark.parametrize("senders_year", [2020, 2040])
def test_a_match_goes_back_and_forth(boxes, send, monkeypatch, obstacle, senders_year):
    here, there = boxes
    set_clock(monkeypatch, senders_year)
    match = here.new("madn", {}, seed=1)
    set_clock(monkeypatch, 2021)
    if obstacle == "another match":
        monkeypatch.setattr(ids, "new_id", lambda: match.id)
        there.new("hangman", {})
    elif obstacle == "a diverged copy":
        send(match, here, there).end()
    for _round in range(3):
        copy = go_on(send(go_on(match, 2), here, there), 2)
        assert (copy.id == match.id) == (obstacle == "none")
        returned = send(copy, there, here)
        assert (returned.id, views(returned)) == (match.id, views(copy))
        match = returned
    assert (here.count(), there.count()) == (1, 1 if obstacle == "none" else 2)
    assert here.verify() == there.verify() == []


def test_a_copy_under_any_id_as_the_first_release_made_it_is_recognised(boxes, send, file):
    here, there = boxes
    match = collection.madn(here, 5)
    here.export_match(match.id, file)
    copy = there.import_match(under_id(file, ids.new_id()))
    assert send(match, here, there).id == copy.id
    assert send(go_on(match, 3), here, there).id == copy.id
    assert (there.count(), there.load(copy.id).length) == (1, 8)


@pytest.mark.parametrize("stated", ["", "../x", "\udcff", "BCDFGHJK", 7])
def test_a_file_with_no_proper_id_comes_in_once(boxes, file, monkeypatch, stated):
    here, there = boxes
    set_clock(monkeypatch, 2040)
    here.export_match(collection.madn(here, 2).id, file)
    set_clock(monkeypatch, 2020)
    first = there.import_match(under_id(file, stated))
    assert there.import_match(file) == (there.full_id(first.id), 0)


def test_more_copies_diverge_than_a_family_has_ids(boxes, file):
    here, there = boxes
    match = here.new("hangman", {"word": "Ei"})
    here.export_match(go_on(match, 1).id, file)
    header, start, guess = opened(file)
    letters = "abcdefghijklmnopqrstuvwxyzäöü"
    for letter in letters * 2:
        reseal(file, [header, start, {**guess, "event": {**guess["event"], "letter": letter}}])
        there.import_match(file)
    assert there.count() == len(letters) > len(ids.family(match.id))
