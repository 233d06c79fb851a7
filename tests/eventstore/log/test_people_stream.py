"""The people's stream only grows, and damage to it is told and hides no match."""

import sqlite3
from contextlib import closing

import pytest

from core.support.errors import Unsupported
from eventstore.maintenance.losses import has_losses
from eventstore.maintenance.verification import FaultKind
from eventstore.sqlite.checksum import checksum
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.store import sql, word

MERGE = "CAST(payload AS TEXT) LIKE '%merged%'"
DAMAGE = [
    f"UPDATE people_events SET time = 1 WHERE {MERGE}",
    f"UPDATE people_events SET payload = 7 WHERE {MERGE}",
    f"DELETE FROM people_events WHERE {MERGE}",
]


@pytest.fixture(autouse=True)
def _merged(box):
    for name in "AB":
        word(box, name)
    box.people.rename("A", "B")


def damage(folder, statement):
    for change in ("update", "delete"):
        sql(folder, f"DROP TRIGGER people_events_no_{change}")
    sql(folder, statement)


def streaks(box):
    return {score.name: score.points for score in box.high_scores("hangman")}


@pytest.mark.parametrize("statement", DAMAGE)
def test_its_events_cannot_be_changed(folder, statement):
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(folder, statement)


@pytest.mark.parametrize("statement", DAMAGE)
def test_a_damaged_event_is_reported_and_costs_only_itself(box, folder, statement):
    damage(folder, statement)
    assert "people is damaged at event 3" in str(box.people.fault())
    assert box.verify()[0] == (str(box.people.fault()), FaultKind.DAMAGED)
    box.repair()
    assert (len(box.matches()), streaks(box)) == (2, {"A": 1, "B": 1})
    box.people.rename("A", "B")
    box.repair()
    assert streaks(box) == {"B": 2}
    assert len(box.verify()) == 1


def test_with_an_unreadable_page_play_and_lists_go_on(box, folder):
    box.close()
    ((page,),) = sql(folder, "SELECT rootpage FROM sqlite_master WHERE name = 'people_events'")
    ((size,),) = sql(folder, "PRAGMA page_size")
    with (folder / DATABASE_FILE).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * 16)
    with closing(EventStore(folder)) as again:
        word(again, "A")
        assert streaks(again) == {"B": 3}
        again.rebuild_projections()
        assert (len(again.matches()), streaks(again)) == (3, {"A": 2, "B": 1})
        assert str(again.people.fault()) in [fault.text for fault in again.verify()]


def test_an_event_from_a_newer_release_is_no_damage_but_stops_changes(box, folder):
    row = (4, 0, b'{"type":"person.born","name":"B"}')
    sql(folder, "INSERT INTO people_events VALUES (?, ?, ?, ?)", *row, checksum(*row))
    assert [fault.kind for fault in box.verify()] == [FaultKind.UNSUPPORTED]
    with pytest.raises(Unsupported, match="newer Spielkiste"):
        box.people.split("A")
    assert streaks(box) == {"B": 2}


@pytest.mark.parametrize("statement", DAMAGE)
@pytest.mark.parametrize("backed_up", ["before", "after"])
def test_the_last_sound_backup_is_kept(box, folder, tmp_path, statement, backed_up):
    box.back_up(tmp_path / "backup.db")
    box.people.split("A")
    box.people.rename("A", "B")
    assert not has_losses(folder / DATABASE_FILE, tmp_path / "backup.db")
    damage(folder, f"{statement} AND number {'<=' if backed_up == 'after' else '>'} 3")
    assert has_losses(folder / DATABASE_FILE, tmp_path / "backup.db")
