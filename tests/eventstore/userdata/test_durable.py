"""Whatever is reported as written has been synced: its content, and then its name."""

import errno
import os
import shutil
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from core.support.errors import StorageError
from eventstore.maintenance.backups import back_up_if_due, set_aside
from eventstore.store import EventStore
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE
from eventstore.userdata.settings import Settings, save_settings
from spielkiste import desktop
from tests.support.store import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It follows Linux's calls.")


@pytest.fixture
def unsynced(monkeypatch):
    """Return a function that runs an action, and names the folders that it left unsynced."""
    changed, pending, synced = [], set(), set()

    def follow(name, changed_argument):
        call = getattr(os, name)

        def followed(*arguments):
            folder = Path(arguments[changed_argument]).parent
            assert name == "mkdir" or not pending, "two changes could reach the disk out of order"
            assert not str(arguments[0]).endswith(".partial") or Path(arguments[0]) in synced
            call(*arguments)
            changed.append(folder)
            pending.add(folder)

        return followed

    def fsync(descriptor):
        path = Path(f"/proc/self/fd/{descriptor}").readlink()
        synced.add(path)
        pending.discard(path)

    def run(action):
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            for name, argument in {"replace": 1, "rename": 1, "unlink": 0, "mkdir": 0}.items():
                patch.setattr(os, name, follow(name, argument))
            changed.clear()
            action()
        assert changed
        return pending

    return run


@pytest.mark.first_start
def test_a_new_data_folder_is_synced_at_every_level(unsynced, tmp_path):
    assert not unsynced(lambda: EventStore(tmp_path / "a" / "b" / "c").close())


def test_exports_backups_and_settings_are_synced(unsynced, box, folder, tmp_path):
    match = box.new("madn", {})
    assert not unsynced(lambda: box.export_match(match.id, tmp_path / "a.spiel"))
    assert not unsynced(lambda: box.back_up(tmp_path / "a.db"))
    assert not unsynced(lambda: back_up_if_due(folder, True))
    assert not unsynced(lambda: save_settings(folder, Settings()))


def test_the_backup_before_a_migration_is_synced(unsynced, folder):
    shutil.copytree(ROOT / "tests" / "compatibility" / "releases" / "1.0.0", folder)
    assert not unsynced(lambda: EventStore(folder).close())


def test_the_menu_entry_is_synced_and_so_is_its_removal(unsynced, tmp_path, monkeypatch):
    monkeypatch.setattr(desktop, "user_data_path", lambda: tmp_path / "share")
    assert not unsynced(lambda: desktop.add_to_menu(None))
    assert not unsynced(desktop.remove_from_menu)


@pytest.mark.parametrize("restore", [True, False])
def test_every_step_of_setting_aside_leaves_a_safe_folder(unsynced, folder, monkeypatch, restore):
    with closing(EventStore(folder)):
        back_up_if_due(folder, True)
    backup = (folder / BACKUP_FILE).read_bytes()
    journal = f"{DATABASE_FILE}-journal"
    (folder / DATABASE_FILE).write_bytes(b"unreadable")
    (folder / journal).write_bytes(b"its journal")
    steps = []

    def set_aside_in_steps():
        fsync = os.fsync

        def note(descriptor):
            fsync(descriptor)
            steps.append({path.name: path.read_bytes() for path in folder.glob("spielkiste*")})

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", note)
            set_aside(folder, restore)

    assert not unsynced(set_aside_in_steps)
    (kept,) = (path.name for path in folder.glob("spielkiste.damaged-*.db"))
    wanted = backup if restore else None
    assert steps[-1].get(DATABASE_FILE) == wanted
    for files in steps:
        assert backup in files.values()
        assert files.get(DATABASE_FILE) in (b"unreadable", wanted)
        holder = DATABASE_FILE if journal in files else kept
        assert (files[holder], files[f"{holder}-journal"]) == (b"unreadable", b"its journal")


def test_a_folder_that_cannot_be_synced_is_no_failure_but_a_failed_sync_is(
    box, tmp_path, monkeypatch
):
    def export(code):
        def fsync(descriptor):
            if stat.S_ISDIR(os.fstat(descriptor).st_mode):
                raise OSError(code, os.strerror(code))

        monkeypatch.setattr(os, "fsync", fsync)
        box.export_match(box.new("madn", {}).id, tmp_path / "a.spiel")

    export(errno.EINVAL)
    assert (tmp_path / "a.spiel").exists()
    with pytest.raises(StorageError, match="Input/output error"):
        export(errno.EIO)
