"""A full disk or a read-only folder in mid-match: a message, no lost move, and play goes on.

``SPIELKISTE_SMALL_DISK`` may name a folder on a file system of a few megabytes, which is then
really filled. Otherwise SQLite's limit on pages stands in for it.
"""

import os
import shutil
import sys
import tempfile
from contextlib import closing, contextmanager, suppress
from io import BytesIO, TextIOWrapper
from pathlib import Path
from unittest.mock import patch

import pytest

import spielkiste
from core.registry.games import GAMES
from eventstore.journal.sql import SqlJournal
from eventstore.store import EventStore
from spielkiste.cli.main import main
from tests.support.window import Driver

SMALL_DISK = os.environ.get("SPIELKISTE_SMALL_DISK")
NOBODY = 65534


@contextmanager
def full_disk(folder):
    if SMALL_DISK:
        assert shutil.disk_usage(folder).total < 64 * 2**20
        with suppress(OSError), (folder / "ballast").open("wb") as ballast:
            while True:
                ballast.write(bytes(4096))
        yield "is full"
        (folder / "ballast").unlink()
        return
    append = SqlJournal.append

    def append_without_room(journal, *arguments):
        # Most moves fit into a page that is there already, so this one needs a new page as well.
        with journal._database.writing() as connection:
            connection.exec_driver_sql("PRAGMA max_page_count=1").all()
            connection.exec_driver_sql(
                "CREATE TEMP TRIGGER grow AFTER INSERT ON events BEGIN "
                "UPDATE listings SET body = zeroblob(1000000); END"
            )
        try:
            append(journal, *arguments)
        finally:
            with journal._database.writing() as connection:
                connection.exec_driver_sql("DROP TRIGGER grow")
                connection.exec_driver_sql("PRAGMA max_page_count=1000000").all()

    with patch.object(SqlJournal, "append", append_without_room):
        yield "is full"


@contextmanager
def read_only(folder):
    append, user = SqlJournal.append, os.geteuid()

    def append_as_an_ordinary_user(*arguments):
        # Root may write anywhere.
        os.seteuid(user or NOBODY)
        try:
            append(*arguments)
        finally:
            os.seteuid(user)

    folder.chmod(0o555)
    try:
        with patch.object(SqlJournal, "append", append_as_an_ordinary_user):
            yield "cannot be written"
    finally:
        folder.chmod(0o755)


every_obstacle = pytest.mark.parametrize("obstacle", [full_disk, read_only])


@pytest.fixture
def folder():
    # Only their owner may enter pytest's own temporary folders.
    with tempfile.TemporaryDirectory(dir=SMALL_DISK) as name:
        yield Path(name)
        with closing(EventStore(Path(name))) as box:
            assert box.verify() == []


@pytest.fixture
def ui(folder):
    with closing(Driver(folder)) as driver:
        driver.app.store_handle.backup.result()
        yield driver


@every_obstacle
@pytest.mark.parametrize("game", GAMES)
def test_in_the_api(folder, obstacle, game):
    with spielkiste.open_box(folder) as box:
        match = box.new(game)

        def step():
            match.advance(30) if game == "centipede" else match.do(match.choices()[0])

        step()
        before = match.view()
        with obstacle(folder) as cause:
            with pytest.raises(spielkiste.StorageError, match=cause):
                step()
            assert match.view() == box.load(match.id).view() == before
        step()
        assert match.view() == box.load(match.id).view() != before


@every_obstacle
def test_in_the_console(folder, obstacle, capsys, monkeypatch):
    def play(typed, *command):
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(typed)))
        return main(["--data-dir", str(folder), *command, "--console"]), *capsys.readouterr()

    play(b"e\n", "play", "hangman", "--word", "Elefant")
    with obstacle(folder) as cause:
        _code, out, err = play(b"l\n", "resume")
    assert cause in out + err
    assert "E _ e" in out
    assert "E l e" not in out
    assert "E l e" in play(b"l\n", "resume")[1]


@every_obstacle
@pytest.mark.parametrize(("game", "control"), [("madn", "die"), ("hangman", "letter e")])
def test_in_the_window(ui, folder, obstacle, game, control):
    options = {"players": ["yellow:human", "red:human"]} if game == "madn" else {}
    match = ui.app.store.new(game, options)
    ui.app.navigator.play(match)
    ui.wait(2)
    with obstacle(folder) as cause:
        ui.tap(control)
        assert cause in ui.front.content
        assert match.length == ui.app.store.load(match.id).length == 0
    ui.tap("dismiss")
    ui.wait(2)
    ui.tap(control)
    assert match.length == ui.app.store.load(match.id).length == 1


@every_obstacle
def test_centipede_in_the_window_stops_within_a_second(ui, folder, obstacle):
    run = ui.app.store.new("centipede", {})
    ui.app.navigator.play(run)
    screen = ui.front
    with obstacle(folder) as cause:
        ui.wait_until(lambda: ui.front is not screen)
        assert cause in ui.front.content
        assert 0 < run.length <= ui.app.store.load(run.id).length + 60
        stopped = run.length
    ui.tap("dismiss", "continue")
    ui.wait_until(lambda: run.length > stopped + 30)
    ui.app.navigator.go_home()
    assert ui.app.store.load(run.id).state == run.state
