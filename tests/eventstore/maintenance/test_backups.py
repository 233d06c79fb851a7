"""The automatic backup."""

import os
import time
from contextlib import closing

import pytest

from eventstore.maintenance.backups import back_up_if_due, backup_time, set_aside
from eventstore.store import EventStore
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE
from tests.support import collection
from tests.support.collection import go_on
from tests.support.platforms import posix_only
from tests.support.store import sql, tamper
from tools.release.__main__ import RELEASES

YEAR = 365 * 24 * 3600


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


def date(path, years):
    os.utime(path, (time.time() + years * YEAR,) * 2)


@pytest.mark.parametrize("closing_down", [False, True])
@pytest.mark.parametrize(("backup_years", "database_years"), [(10, 0), (-1, -10), (10, 20)])
def test_a_wrong_clock_stops_no_backup(
    box, folder, tmp_path, closing_down, backup_years, database_years
):
    back_up_if_due(folder, True)
    match = box.new("madn", {})
    date(folder / BACKUP_FILE, backup_years)
    date(folder / DATABASE_FILE, database_years)
    back_up_if_due(folder, closing_down)
    assert ids_in(folder / BACKUP_FILE, tmp_path / "scratch") == [match.id]


def test_an_unchanged_database_is_not_copied_again(box, folder):
    date(folder / DATABASE_FILE, 10)
    back_up_if_due(folder, True)
    date(folder / BACKUP_FILE, -1)
    made = backup_time(folder)
    back_up_if_due(folder, True)
    assert backup_time(folder) == made


@pytest.mark.parametrize("number", [1, 5], ids=["in the backup", "played since"])
@pytest.mark.parametrize("damage", ["UPDATE events SET time = 0", "DELETE FROM events"])
def test_the_last_sound_backup_is_kept_and_backups_go_on(box, folder, tmp_path, damage, number):
    match = collection.madn(box, 3)
    back_up_if_due(folder, True)
    sound = (folder / BACKUP_FILE).read_bytes()
    go_on(match, 5)
    tamper(folder, match, f"{damage} WHERE number = {number}")
    for matches in (2, 3):
        box.new("madn", {})
        back_up_if_due(folder, True)
        assert len(ids_in(folder / BACKUP_FILE, tmp_path / "scratch")) == matches
        assert [kept.read_bytes() for kept in folder.glob("spielkiste.backup-*.db")] == [sound]


def test_an_older_database_does_not_cost_the_backup_its_later_moves(folder):
    with closing(EventStore(folder)) as box:
        match = collection.madn(box, 3)
        older = (folder / DATABASE_FILE).read_bytes()
        go_on(match, 1)
    back_up_if_due(folder, True)
    later = (folder / BACKUP_FILE).read_bytes()
    (folder / DATABASE_FILE).write_bytes(older)
    back_up_if_due(folder, True)
    assert [kept.read_bytes() for kept in folder.glob("spielkiste.backup-*.db")] == [later]


def test_playing_deleting_and_repairing_leave_one_backup(box, folder):
    match, run = collection.madn(box, 3), collection.centipede(box)
    for change in (
        lambda: go_on(match, 2),
        lambda: match.rename(title="Sunday"),
        lambda: box.delete(run.id),
        lambda: collection.hangman(box),
        box.repair,
        lambda: sql(folder, "VACUUM"),
    ):
        back_up_if_due(folder, True)
        change()
    back_up_if_due(folder, True)
    assert {path.name for path in folder.iterdir()} == {DATABASE_FILE, BACKUP_FILE}


def test_a_backup_from_before_a_migration_is_simply_renewed(tmp_path):
    first = (RELEASES / "1.0.0" / DATABASE_FILE).read_bytes()
    for name in (DATABASE_FILE, BACKUP_FILE):
        (tmp_path / name).write_bytes(first)
    EventStore(tmp_path).close()
    back_up_if_due(tmp_path, True)
    assert (tmp_path / BACKUP_FILE).read_bytes() != first
    assert not list(tmp_path.glob("spielkiste.backup-*.db"))


@posix_only
def test_a_backup_may_be_a_link_to_another_disk(box, folder, tmp_path):
    (folder / BACKUP_FILE).symlink_to(tmp_path / "elsewhere")
    match = box.new("madn", {})
    back_up_if_due(folder, True)
    assert ids_in(tmp_path / "elsewhere", tmp_path / "scratch") == [match.id]
