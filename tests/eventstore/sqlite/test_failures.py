"""A full disk, an unwritable folder, a lock and Ctrl+C: a clear message, and no half move."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from core.support.errors import StorageError
from eventstore.sqlite import database
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.platforms import posix_only
from tests.support.store import output, program, running

# Root may write anywhere, so the program gives that up once it has read all of its code.
AS_AN_ORDINARY_USER = """
    import os
    from core.support.errors import StorageError
    from tests.support.store import running
    match = running(EventStore(folder), 0)
    if os.getuid() == 0:
        for path in (folder, *folder.iterdir()):
            os.chown(path, 65534, 65534)
        os.setgid(65534)
        os.setuid(65534)
"""


def limit_pages(box, pages):
    """Make SQLite report a full disk as soon as the file would grow past this size."""
    with box._database.reading() as connection:
        connection.exec_driver_sql(f"PRAGMA max_page_count={pages}").all()


def play_to_the_end(match):
    while not match.over:
        match.do(match.suggest("random"))


def test_a_full_disk_stops_play_until_there_is_room(box):
    match = box.new("madn", {}, seed=1)
    limit_pages(box, 1)
    with pytest.raises(StorageError, match="is full"):
        play_to_the_end(match)
    assert box.load(match.id).state == match.state
    assert box.matches()[0].length == match.length
    limit_pages(box, 1_000_000)
    match.do(match.suggest("random"))
    assert box.load(match.id).state == match.state


@posix_only
def test_an_unwritable_folder_is_named_and_play_goes_on_once_it_is_writable():
    source = """
    (folder / "empty").mkdir(0o555)
    folder.chmod(0o555)
    for attempt in (
        lambda: EventStore(folder / "missing"),
        lambda: EventStore(folder / "empty"),
        lambda: match.do("roll")
    ):
        try:
            attempt()
        except StorageError as failure:
            print(failure)
    print(match.length, EventStore(folder).load(match.id).length)
    folder.chmod(0o755)
    match.do("roll")
    print(match.length, EventStore(folder).load(match.id).length)
    """
    # Only their owner may enter pytest's own temporary folders.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = output(program(folder, AS_AN_ORDINARY_USER + source)).splitlines()
    advice = "cannot be written. Check that its folder is writable."
    assert lines == [
        f"{folder / 'missing'} cannot be used: Permission denied.",
        f"{folder / 'empty' / DATABASE_FILE} {advice}",
        f"{folder / DATABASE_FILE} {advice}",
        "0 0",
        "1 1",
    ]


@pytest.mark.parametrize("place", ["taken", "taken/games", "taken/games/ours"])
def test_a_file_in_the_way_of_the_folder_is_named(tmp_path, place):
    (tmp_path / "taken").touch()
    with pytest.raises(StorageError) as raised:
        EventStore(tmp_path / place)
    cause = "“taken” is a file, not a folder"
    assert str(raised.value) == f"{tmp_path / place} cannot be used: {cause}."


@posix_only
def test_a_link_to_a_folder_that_is_gone_is_named(tmp_path):
    (tmp_path / "stick").symlink_to(tmp_path / "unplugged")
    with pytest.raises(StorageError, match="“stick” is a link that leads nowhere"):
        EventStore(tmp_path / "stick" / "games")


@pytest.mark.parametrize("begin", ["BEGIN IMMEDIATE", "BEGIN"], ids=["writer", "reader"])
def test_a_lock_that_is_never_released_is_reported_and_passes(folder, monkeypatch, begin):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_SECONDS", 0)
    with closing(EventStore(folder)) as box:
        match = running(box, 0)
        with closing(sqlite3.connect(folder / DATABASE_FILE, isolation_level=None)) as other:
            other.execute(begin)
            other.execute("SELECT * FROM matches").fetchall()
            with pytest.raises(StorageError, match="locked"):
                match.do("roll")
            assert box.load(match.id).length == 0
        match.do("roll")
        assert box.load(match.id).length == 1


@pytest.mark.parametrize("in_memory", [False, True])
def test_ctrl_c_in_the_middle_of_a_write_stays_a_ctrl_c(folder, in_memory):
    def interrupt(*_details):
        raise KeyboardInterrupt

    with closing(EventStore(None if in_memory else folder)) as box:
        match = running(box, 0)
        event.listen(Engine, "do_execute", interrupt)
        try:
            # Its event is already in the table when it asks for the last move's time.
            with pytest.raises(KeyboardInterrupt):
                match.rename("Final", None)
        finally:
            event.remove(Engine, "do_execute", interrupt)
        assert box.load(match.id).timeline.version == 1
        match.do("roll")
        assert box.load(match.id).length == 1
