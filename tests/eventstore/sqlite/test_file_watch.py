"""Another file takes the place of the open database, and what must not be taken for that."""

import os
import shutil
from contextlib import closing

import pytest

from eventstore.sqlite.database import Database
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from eventstore.userdata.os_errors import ReplacedError
from tests.support.collection import go_on
from tests.support.platforms import posix_only
from tests.support.store import output, program, running, sql


@pytest.fixture
def database(folder):
    return folder / DATABASE_FILE


def copy_over(source, database):
    earlier = database.stat().st_mtime
    shutil.copyfile(source, database)
    # A person takes longer over it than one tick of the file system's clock.
    os.utime(database, (earlier + 10, earlier + 10))


def assert_noticed(box, match, database, tmp_path):
    newcomer = database.read_bytes()
    for attempt in (
        lambda: go_on(match, 1),
        lambda: box.new("madn", {}),
        lambda: box.delete(match.id),
        lambda: box.back_up(tmp_path / "backup"),
        box.matches,
    ):
        with pytest.raises(ReplacedError, match="was replaced, moved or deleted"):
            attempt()
    assert database.read_bytes() == newcomer
    with closing(EventStore(database.parent)) as reopened:
        assert reopened.verify() == []


@pytest.mark.parametrize("put", [copy_over, pytest.param(os.replace, marks=posix_only)])
@pytest.mark.parametrize("older", ["plain copy", "backup"])
def test_an_older_database_is_noticed(box, database, tmp_path, older, put):
    match = running(box)
    shutil.copyfile(database, tmp_path / "plain copy")
    box.back_up(tmp_path / "backup")
    go_on(match, 1)
    put(tmp_path / older, database)
    assert_noticed(box, match, database, tmp_path)


def test_a_backup_over_a_restored_one_is_noticed_though_their_headers_agree(box, tmp_path):
    match, restored = running(box), tmp_path / DATABASE_FILE
    box.back_up(tmp_path / "older")
    go_on(match, 1)
    box.back_up(restored)
    assert restored.read_bytes()[:100] == (tmp_path / "older").read_bytes()[:100]
    with closing(EventStore(tmp_path)) as there:
        match = there.load(match.id)
        copy_over(tmp_path / "older", restored)
        assert_noticed(there, match, restored, tmp_path)


def test_a_database_with_more_commits_is_gone_on_with_soundly(box, database, tmp_path):
    running(box, 1)
    with closing(EventStore(tmp_path)) as elsewhere:
        theirs = running(elsewhere)
    copy_over(tmp_path / DATABASE_FILE, database)
    ours = running(box)
    assert ([row.id for row in box.matches()], box.verify()) == ([ours.id, theirs.id], [])


@posix_only
def test_a_deleted_database_is_noticed(box, database):
    match = running(box)
    database.unlink()
    with pytest.raises(ReplacedError):
        go_on(match, 1)
    assert not database.exists()


@pytest.mark.parametrize(
    "event",
    [
        lambda folder: os.utime(folder / DATABASE_FILE, (10**6, 10**6)),
        lambda folder: sql(folder, "VACUUM"),
        lambda folder: sql(folder, "PRAGMA journal_mode=WAL"),
        lambda folder: output(program(folder, "EventStore(folder).new('madn', {})")),
    ],
    ids=["touched", "vacuumed", "write-ahead log", "another program plays"],
)
def test_play_goes_on_if_it_is_the_same_database(box, folder, event):
    match = running(box)
    for _ in range(2):
        event(folder)
        go_on(match, 3)
    assert (box.load(match.id).length, box.verify()) == (16, [])


def test_closing_one_connection_leaves_another_its_lock(box, folder, database):
    rival = """
        import sqlite3
        try:
            sqlite3.connect(folder / "spielkiste.db", timeout=0).execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as failure:
            print(failure)
    """
    box.close()
    with closing(Database(database)) as writer, writer.writing():
        Database(database).close()
        assert output(program(folder, rival)) == "database is locked"
