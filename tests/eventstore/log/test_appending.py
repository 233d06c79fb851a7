"""Events are only ever added, at the head, and one writer at a time."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from core.engine.events import Titled
from core.madn.events import DieRolled
from core.support.errors import Conflict
from eventstore.journal.sql import SqlJournal
from eventstore.log import streams
from eventstore.sqlite.database import Database
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.store import PROJECTIONS, output, program, rows, running, sql


@pytest.fixture
def database(box, folder):
    with closing(Database(folder / DATABASE_FILE)) as opened:
        yield opened


def journal_of(database, match):
    with database.reading() as connection:
        return SqlJournal(database, streams.find(connection, match.id), match.game)


def test_the_connection_is_set_up_for_durability(database):
    expected = {"journal_mode": "delete", "synchronous": 3, "fullfsync": 1, "foreign_keys": 1}
    with database.reading() as connection:
        actual = {name: connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in expected}
    assert actual == expected


@pytest.mark.parametrize("off_by", [-1, 1, 100])
def test_an_append_anywhere_but_at_the_head_is_refused(box, folder, database, off_by):
    match = running(box)
    before = rows(folder, "matches", "events", *PROJECTIONS)
    with pytest.raises(Conflict):
        journal_of(database, match).append(
            match.timeline.version + off_by, [(Titled(title="x"),)], match.timeline.summary()
        )
    assert rows(folder, *before) == before


def test_the_events_of_one_command_stay_together(box, database):
    match = running(box, 0)
    roll = DieRolled(colour="red", value=1)
    batches = [(roll, roll, roll), (roll,), (roll, roll)]
    journal = journal_of(database, match)
    journal.append(1, batches, match.timeline.summary())
    assert journal.read()[1:] == batches


@pytest.mark.parametrize("statement", ["UPDATE events SET time = 0", "DELETE FROM events"])
def test_the_database_itself_refuses_to_rewrite_events(box, folder, statement):
    running(box)
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(folder, statement)


def test_a_second_box_on_the_same_match_is_told_and_catches_up(box, folder):
    quick = running(box, 0)
    with closing(EventStore(folder)) as other:
        slow = other.load(quick.id)
        quick.do("roll")
        with pytest.raises(Conflict, match="Another program"):
            slow.do("roll")
        slow.do("roll")
    assert box.load(quick.id).length == 2


def test_the_key_of_a_deleted_match_is_not_used_again(box, folder):
    box.delete(running(box, 0).id)
    running(box, 0)
    assert sql(folder, "SELECT key FROM matches") == [(2,)]


def test_a_deleted_match_never_writes_into_another(box, folder):
    deleted = running(box, 0)
    box.delete(deleted.id)
    # A migration that recreates the table makes SQLite forget the highest key in this way.
    sql(folder, "DELETE FROM sqlite_sequence")
    newer = running(box, 0)
    with pytest.raises(Conflict, match="has been deleted"):
        deleted.do("roll")
    assert box.load(newer.id).length == 0


def test_threads_share_a_box(box):
    with ThreadPoolExecutor(4) as threads:
        played = list(threads.map(lambda _: running(box), range(4)))
    assert [box.load(match.id).state for match in played] == [match.state for match in played]


def test_two_programs_started_at_once_on_a_new_folder_both_play(folder):
    source = """
        import alembic.command
        from tests.support.store import running
        print("ready", flush=True)
        input()
        print(running(EventStore(folder), 40).id)
    """
    programs = [program(folder, source) for _ in range(2)]
    for process in programs:
        process.stdout.readline()
    for process in programs:
        print(file=process.stdin, flush=True)
    match_ids = [output(process) for process in programs]
    with closing(EventStore(folder)) as box:
        assert [box.load(match_id).length for match_id in match_ids] == [40, 40]


def test_a_killed_program_loses_no_move_that_it_has_shown(box, folder):
    match = running(box, 0)
    source = f"""
        match = EventStore(folder).load({match.id!r})
        while not match.over:
            match.do(match.suggest("random"))
            print(match.length, flush=True)
    """
    with program(folder, source) as process:
        shown = [process.stdout.readline() for _ in range(20)]
        process.kill()
        shown += process.stdout.read().split()
    length = box.load(match.id).length
    assert length - int(shown[-1]) in (0, 1)
    assert box.matches()[0].length == length


def test_a_match_opens_after_its_event_classes_are_renamed_and_moved(box, folder):
    match = running(box, 20)
    source = f"""
        from core.madn import events
        for old in ("TableSet", "DieRolled", "PieceMoved"):
            renamed = type("New" + old, (getattr(events, old),), dict(__module__="elsewhere"))
            setattr(events, old, renamed)
        match = EventStore(folder).load({match.id!r})
        print(type(match.timeline.started).__name__, match.game.view(match.state))
    """
    assert output(program(folder, source)) == f"NewTableSet {match.game.view(match.state)}"
