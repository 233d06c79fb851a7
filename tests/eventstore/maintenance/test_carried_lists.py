"""Typed word lists in backups."""

import shutil
from contextlib import closing

import pytest

from core.support.errors import StorageError
from eventstore.maintenance import backups, carried_lists
from eventstore.maintenance.backups import back_up_if_due
from eventstore.store import EventStore
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE
from eventstore.userdata.typed_lists import (
    NAME_LIMIT,
    read_typed_lists,
    save_typed_list,
    typed_list_path,
)

LISTS = {"Küche": b"Birne;pear", "x" * NAME_LIMIT: b"Hund;dog"}


def write(folder, lists):
    for name, content in lists.items():
        save_typed_list(typed_list_path(folder, name), content)


def reopened(folder):
    with closing(EventStore(folder)) as box:
        assert box.verify() == []
    return read_typed_lists(folder)


def restored(backup, folder):
    folder.mkdir(exist_ok=True)
    shutil.copyfile(backup, folder / DATABASE_FILE)
    return reopened(folder)


def fail(*_arguments):
    raise StorageError("The disk is full.")


@pytest.fixture
def backup(box, folder, tmp_path):
    write(folder, LISTS)
    box.back_up(tmp_path / "backup")
    return tmp_path / "backup"


def test_a_restored_backup_brings_its_lists_back_once(backup, tmp_path):
    assert restored(backup, tmp_path / "new") == LISTS
    shutil.rmtree(tmp_path / "new" / "lists")
    assert reopened(tmp_path / "new") == {}


def test_restoring_replaces_no_list_and_doubles_none(backup, tmp_path):
    newer = dict.fromkeys(LISTS, b"Maus;mouse")
    write(tmp_path / "new", newer)
    both = newer | {f"{name} 2": content for name, content in LISTS.items()}
    assert restored(backup, tmp_path / "new") == both
    assert restored(backup, tmp_path / "new") == both


def test_lists_that_cannot_be_written_yet_stay_in_the_database(backup, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(carried_lists, "restore_typed_list", fail)
        assert restored(backup, tmp_path / "new") == {}
    assert reopened(tmp_path / "new") == LISTS


def test_a_name_in_a_backup_cannot_lead_out_of_the_folder(backup, tmp_path):
    carried_lists.pack_lists(backup, {"../../out": b"a", "..": b"b"})
    assert restored(backup, tmp_path / "new") == LISTS | {"-..-out": b"a", "My list": b"b"}


def test_a_backup_with_lists_under_the_databases_name_can_be_renewed(backup, box, tmp_path):
    target = tmp_path / "stick" / DATABASE_FILE
    target.parent.mkdir()
    box.back_up(target)
    box.new("madn", {})
    box.back_up(target)
    with closing(EventStore(target.parent)) as copy:
        assert len(copy.matches()) == 1


def test_a_changed_list_alone_renews_the_automatic_backup(box, folder, tmp_path):
    back_up_if_due(folder, True)
    write(folder, LISTS)
    back_up_if_due(folder, True)
    assert restored(folder / BACKUP_FILE, tmp_path / "new") == LISTS


def test_the_last_backup_of_a_list_that_is_gone_is_kept(backup, folder, tmp_path):
    back_up_if_due(folder, True)
    moved = typed_list_path(folder, "Küche").rename(typed_list_path(folder, "Obst"))
    back_up_if_due(folder, True)
    assert not list(folder.glob("*.backup-*"))
    moved.unlink()
    back_up_if_due(folder, True)
    (kept,) = folder.glob("*.backup-*")
    assert restored(kept, tmp_path / "new")["Obst"] == LISTS["Küche"]


def test_an_unreadable_list_does_not_stop_the_automatic_backup(backup, box, folder, monkeypatch):
    back_up_if_due(folder, True)
    box.new("madn", {})
    monkeypatch.setattr(backups, "read_typed_lists", fail)
    back_up_if_due(folder, True)
    assert restored(folder / BACKUP_FILE, folder / "new") == LISTS
    with closing(EventStore(folder / "new")) as copy:
        assert len(copy.matches()) == 1
