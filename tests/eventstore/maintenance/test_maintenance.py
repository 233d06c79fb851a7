"""Verifying, repairing and rescuing."""

import shutil
from contextlib import closing

import pytest

from core.registry.games import GAMES
from core.support.errors import Refused
from eventstore.maintenance import verification
from eventstore.store import EventStore
from tests.support import collection, league
from tests.support.collection import go_on, read_all
from tests.support.store import DERIVED_TABLES, rows, sql, tamper


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_match_is_named_and_its_beginning_goes_on(box, folder, game):
    sound, match = collection.hangman(box), collection.unfinished(box, game)
    tamper(folder, match, "UPDATE events SET time = 0 WHERE number = 2")
    assert box.verify() == [verification.Fault(f"Match {match.id} is damaged at event 2.")]
    assert box.verify(sound.id) == []
    rescued = box.rescue(match.id)
    assert rescued.length == (30 if game == "centipede" else 1)
    assert not rescued.timeline.started.ranks
    assert go_on(rescued, 1).length > 1
    box.delete(match.id)
    assert box.verify() == []


def test_nothing_is_rescued_without_the_first_event(box, folder):
    match = collection.hangman(box)
    tamper(folder, match, "DELETE FROM events WHERE number = 0")
    with pytest.raises(Refused, match="very beginning"):
        box.rescue(match.id)
    assert box.count() == 1


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A folder with rows in every projection, and all that can be read from it."""
    folder = tmp_path_factory.mktemp("sound")
    with closing(EventStore(folder)) as box:
        collection.finished(box, "centipede")
        collection.finished(box, "hangman")
        league.won(box, "Oma", "Leni")
        return folder, read_all(box)


@pytest.mark.parametrize("table", DERIVED_TABLES)
def test_an_emptied_projection_is_found_and_repaired(sound, folder, table):
    original, answers = sound
    sql(shutil.copytree(original, folder), f"DELETE FROM {table}")
    with closing(EventStore(folder)) as box:
        assert {fault.kind for fault in box.verify()} == {verification.FaultKind.DERIVED}
        box.repair()
        assert read_all(box) == answers
    assert rows(folder, *DERIVED_TABLES) == rows(original, *DERIVED_TABLES)


def test_play_while_verifying_is_no_fault(box):
    match = collection.unfinished(box, "hangman")
    assert box.verify(progress=lambda _share: match.end()) == []
