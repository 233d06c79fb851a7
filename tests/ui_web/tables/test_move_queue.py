"""Moves that wait together share a commit, and none suffers from another's failure."""

import sqlite3
from contextlib import closing

import pytest

from core.support.errors import Refused
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from ui_web.tables.authority import Authority, Move, OutOfDate
from ui_web.tables.move_queue import MoveQueue


@pytest.fixture
def store(tmp_path):
    with closing(EventStore(tmp_path)) as store:
        yield store


def words(store, count):
    return [store.new("hangman", {"word": "Zebra"}).id for _ in range(count)]


def stored(store, moves, announce=lambda _table: None):
    queue = MoveQueue(Authority(store, announce))
    outcomes = [queue.add(move) for move in moves]
    for _ in moves:
        queue.store()
    return outcomes


def commits(folder):
    """Return the change counter in the database's header."""
    return int.from_bytes((folder / DATABASE_FILE).read_bytes()[24:28])


def test_three_moves_take_one_commit_and_are_announced_after_it(store, tmp_path):
    moves = [Move(match_id, "guesser", 1, "guess e") for match_id in words(store, 3)]
    before, on_disk = commits(tmp_path), []

    def announce(table):
        with closing(sqlite3.connect(tmp_path / DATABASE_FILE, timeout=0)) as outside:
            if table.version == 2:
                on_disk.extend(outside.execute("SELECT count(*) FROM events").fetchone())

    outcomes = stored(store, moves, announce)
    assert [outcome.result().version for outcome in outcomes] == [2, 2, 2]
    assert (commits(tmp_path) - before, on_disk, store.verify()) == (1, [6, 6, 6], [])


@pytest.mark.parametrize(
    ("second", "error"),
    [
        (lambda first, _other: Move(first, "guesser", 1, "guess e"), OutOfDate),
        (lambda _first, other: Move(other, "guesser", 2, "guess e"), OutOfDate),
        (lambda _first, other: Move(other, "guesser", 1, "guess 7"), Refused),
        (lambda _first, other: Move(other, None, 1, "guess e"), Refused),
        (lambda _first, _other: Move("gone", "guesser", 1, "guess e"), Refused),
    ],
    ids=["sent twice", "for another version", "illegal", "a watcher's", "no match"],
)
def test_a_refused_move_costs_the_others_nothing(store, second, error):
    first, other, last = ids = words(store, 3)
    good = [Move(match_id, "guesser", 1, "guess e") for match_id in (first, last)]
    outcomes = stored(store, [good[0], second(first, other), good[1]])
    assert isinstance(outcomes.pop(1).exception(), error)
    assert [outcome.result().version for outcome in outcomes] == [2, 2]
    assert ([store.load(match_id).length for match_id in ids], store.verify()) == ([1, 0, 1], [])
