"""Verifying, repairing, rescuing and backing up."""

import os
from contextlib import closing

import pytest

from core.registry.games import GAMES
from core.support.errors import Refused
from eventstore.maintenance import verification
from eventstore.maintenance.backups import back_up_if_due, set_aside
from eventstore.store import EventStore
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE
from tests.support import collection
from tests.support.collection import go_on, read_all
from tests.support.store import DERIVED_TABLES, sql, tamper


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


@pytest.mark.parametrize("table", DERIVED_TABLES)
def test_an_emptied_projection_is_found_and_repaired(box, folder, table):
    collection.finished(box, "centipede")
    collection.finished(box, "hangman")
    before = read_all(box)
    sql(folder, f"DELETE FROM {table}")
    assert {fault.kind for fault in box.verify()} == {verification.FaultKind.DERIVED}
    box.repair()
    assert (box.verify(), read_all(box)) == ([], before)


def test_play_while_verifying_is_no_fault(box):
    match = collection.unfinished(box, "hangman")
    assert box.verify(progress=lambda _share: match.end()) == []


def ids_in(path, scratch):
    scratch.mkdir(exist_ok=True)
    (scratch / DATABASE_FILE).write_bytes(path.read_bytes())
    with closing(EventStore(scratch)) as box:
        return [listing.id for listing in box.matches()]


def test_the_backup_is_renewed_daily_and_on_closing(box, folder, tmp_path):
    def backed_up(closing_down):
        back_up_if_due(folder, closing_down)
        return len(ids_in(folder / BACKUP_FILE, tmp_path / "scratch"))

    assert backed_up(False) == 0
    box.new("madn", {})
    assert (backed_up(False), backed_up(True)) == (0, 1)
    box.new("madn", {})
    os.utime(folder / BACKUP_FILE, (0, 0))
    assert backed_up(False) == 2


def test_a_broken_database_does_not_replace_the_backup(box, folder):
    back_up_if_due(folder, True)
    backup = (folder / BACKUP_FILE).read_bytes()
    (folder / DATABASE_FILE).write_bytes(backup[:8192] + bytes(len(backup) - 8192))
    back_up_if_due(folder, True)
    assert (folder / BACKUP_FILE).read_bytes() == backup


@pytest.mark.parametrize(
    "lose",
    [
        lambda folder: set_aside(folder, restore=False),
        lambda folder: (folder / DATABASE_FILE).write_bytes(b""),
    ],
    ids=["fresh start", "emptied"],
)
def test_a_new_beginning_does_not_cost_the_last_backup(folder, tmp_path, lose):
    with closing(EventStore(folder)) as box:
        match = box.new("madn", {})
    back_up_if_due(folder, True)
    lose(folder)
    EventStore(folder).close()
    back_up_if_due(folder, True)
    (kept,) = folder.glob("spielkiste.backup-*.db")
    assert ids_in(kept, tmp_path / "scratch") == [match.id]
