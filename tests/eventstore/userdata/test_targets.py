"""What an export or a backup may take the place of."""

import sqlite3
from contextlib import closing

import pytest

from core.support.errors import Refused
from eventstore.maintenance.backups import back_up_if_due
from eventstore.store import EventStore
from eventstore.userdata.folder import BACKUP_FILE, DATABASE_FILE, LOG_FILE, SETTINGS_FILE
from eventstore.userdata.settings import Settings, save_settings
from tests.support.platforms import posix_only
from tests.support.store import sql

OWN_FILES = [
    DATABASE_FILE,
    f"{DATABASE_FILE}-journal",
    f"{DATABASE_FILE}-wal",
    "spielkiste.damaged-2026-01-01-120000.db",
    SETTINGS_FILE,
    "Settings.JSON",
    LOG_FILE,
]
BACKUPS = [BACKUP_FILE, "spielkiste.before-0002.db", "spielkiste.backup-2026-01-01-120000.db"]


@pytest.fixture
def other(tmp_path):
    """Another data folder, as a window leaves it."""
    with closing(EventStore(tmp_path / "other")) as store:
        store.new("madn", {})
    back_up_if_due(tmp_path / "other", closing_down=True)
    save_settings(tmp_path / "other", Settings())
    return tmp_path / "other"


@pytest.fixture
def export(box):
    match = box.new("madn", {})
    return lambda target: box.export_match(match.id, target)


@pytest.fixture(params=["export", "backup"])
def write(request, box, export):
    return export if request.param == "export" else box.back_up


def assert_refused(write, target, cause):
    def content():
        return {path: path.read_bytes() for path in target.parent.iterdir() if path.is_file()}

    before = content()
    with pytest.raises(Refused, match=cause):
        write(target)
    assert content() == before


def test_nothing_replaces_a_data_folder_s_own_file(write, folder, other):
    for name in OWN_FILES:
        for place in (folder, other):
            assert_refused(write, place / name, "Name another file")


def test_only_a_backup_replaces_a_backup(box, export, other):
    for name in BACKUPS:
        assert_refused(export, other / name, "own files")
        box.back_up(other / name)
        assert (other / name).read_bytes().startswith(b"SQLite")


def test_an_export_replaces_no_database_whatever_its_name(box, export, tmp_path):
    box.back_up(tmp_path / "sunday.spiel")
    assert_refused(export, tmp_path / "sunday.spiel", "is a database")


def test_nothing_replaces_another_program_s_database(write, tmp_path):
    with closing(sqlite3.connect(tmp_path / "photos")) as photos:
        photos.execute("CREATE TABLE photos (name)")
    assert_refused(write, tmp_path / "photos", "database")


@posix_only
def test_a_link_is_no_way_around(write, other, tmp_path):
    for name in (DATABASE_FILE, SETTINGS_FILE):
        (tmp_path / f"to {name}").symlink_to(other / name)
        assert_refused(write, tmp_path / f"to {name}", "own files")


@pytest.mark.parametrize("name", ["sunday", SETTINGS_FILE])
def test_any_other_file_is_replaced(write, tmp_path, name):
    (tmp_path / name).write_bytes(b"earlier")
    write(tmp_path / name)
    assert b"madn.table-set" in (tmp_path / name).read_bytes()


def test_a_backup_under_the_database_s_name_is_renewed_until_someone_plays_there(box, tmp_path):
    for matches in (1, 2):
        box.new("madn", {})
        box.back_up(tmp_path / DATABASE_FILE)
        assert sql(tmp_path, "SELECT count(*) FROM matches") == [(matches,)]
    with closing(EventStore(tmp_path)) as there:
        there.new("madn", {})
    assert_refused(box.back_up, tmp_path / DATABASE_FILE, "own files")
