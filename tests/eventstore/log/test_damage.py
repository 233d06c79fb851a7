"""Damage is reported and stays with the match that it hit; damaged caches are derived again."""

import random
import shutil
from contextlib import closing, suppress
from typing import NamedTuple

import pytest

from core.support.errors import Damaged, Error
from core.turns.match import TurnMatch
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.store import PROJECTIONS, rows, running, sql, tamper, won

NOT_UTF8 = "CAST(x'ff41' AS TEXT)"


class Stored(NamedTuple):
    """The matches in the box that these tests damage, and what it answers while it is sound."""

    unfinished: TurnMatch
    win: TurnMatch
    second_win: TurnMatch
    listings: list
    scores: list


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with closing(EventStore(folder)) as box:
        played = running(box, 30), won(box, "Ada"), won(box, "Ada")
        return folder, Stored(*played, box.matches(), box.high_scores("madn"))


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original[0], tmp_path / "copy")


@pytest.fixture
def stored(original):
    return original[1]


@pytest.mark.parametrize(
    ("damage", "number"),
    [
        ("UPDATE events SET payload = CAST(replace(payload, 'yellow', 'red') AS BLOB)", 1),
        ("UPDATE events SET payload = CAST(payload AS TEXT)", 5),
        (f"UPDATE events SET payload = {NOT_UTF8}", 5),
        ("UPDATE events SET payload = 7", 5),
        ("UPDATE events SET time = time + 1", 5),
        ("UPDATE events SET command = 4", 5),
        ("UPDATE events SET checksum = checksum + 1", 5),
        ("UPDATE events SET number = 99", 5),
        ("DELETE FROM events", 0),
        ("DELETE FROM events", 5),
        ("DELETE FROM events", 30),
    ],
)
def test_one_damaged_match_leaves_the_rest_working(box, folder, stored, damage, number):
    victim = stored.unfinished
    tamper(folder, victim, f"{damage} WHERE number = {number}")
    with pytest.raises(Damaged, match=f"{victim.id} is damaged at event {number}"):
        box.load(victim.id)
    assert (box.matches(), box.high_scores("madn")) == (stored.listings, stored.scores)

    box.rebuild_projections()
    *sound, damaged = box.matches()
    assert (sound, damaged.id, damaged.preview) == (stored.listings[:2], victim.id, None)
    assert (box.high_scores("madn"), box.unfinished("madn", 5)) == (stored.scores, [])
    assert box.load(stored.win.id).state == stored.win.state

    box.delete(victim.id)
    assert box.matches() == sound


def test_a_destroyed_page_of_events_leaves_the_list_working(folder, stored):
    path = folder / DATABASE_FILE
    sql(folder, "DELETE FROM listings")
    content = bytearray(path.read_bytes())
    ((page_size,),) = sql(folder, "PRAGMA page_size")
    winning_move = b'"colour":"yellow","origin":35,"target":40'
    content[content.rindex(winning_move) // page_size * page_size] = 0xFF
    path.write_bytes(content)
    with closing(EventStore(folder)) as box:
        listed = box.matches()
        assert None in [listing.preview for listing in listed]
        assert listed[-1] == stored.listings[-1]


def test_a_match_that_is_damaged_while_it_is_open_is_reported(box, folder, stored):
    match = box.load(stored.win.id)
    tamper(folder, match, f"UPDATE events SET payload = x'00' WHERE number = {match.length}")
    with pytest.raises(Damaged, match=match.id):
        match.rename(title="Sunday")


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE listings SET body = x'5b'",
        f"UPDATE listings SET body = {NOT_UTF8}",
        "UPDATE listings SET over = NOT over",
        "UPDATE listings SET played = 'never'",
        "UPDATE listings SET game = 'madm'",
        "DELETE FROM listings",
    ],
)
def test_a_damaged_row_of_the_match_list_is_answered_from_the_events(box, folder, stored, damage):
    sql(folder, damage)
    assert box.matches() == box.matches("madn") == stored.listings


@pytest.mark.parametrize(
    "damage", ["points = 99", "name = 'Adb'", f"name = {NOT_UTF8}", "game = 1"]
)
def test_a_damaged_high_score_is_derived_again(box, folder, stored, damage):
    before = rows(folder, *PROJECTIONS)
    sql(folder, f"UPDATE standings SET {damage}")
    assert box.high_scores("madn") == stored.scores
    assert rows(folder, *PROJECTIONS) == before


def test_a_damaged_result_does_not_spoil_the_next_win(box, folder):
    sql(folder, "UPDATE results SET time = 0")
    latest = won(box, "Ada")
    assert [score[:3] for score in box.high_scores("madn")] == [("Ada", 3, latest.id)]


@pytest.mark.parametrize(
    "damage", ["points = 9 WHERE match_key = 2", "name = 'Adb' WHERE match_key = 3"]
)
def test_a_damaged_result_does_not_keep_a_deleted_win(box, folder, stored, damage):
    sql(folder, f"UPDATE results SET {damage}")
    box.delete(stored.second_win.id)
    assert [score[:3] for score in box.high_scores("madn")] == [("Ada", 1, stored.win.id)]


def test_a_flipped_bit_is_harmless_or_reported_and_never_a_different_match(folder, stored):
    path = folder / DATABASE_FILE
    sound = path.read_bytes()
    in_use = [offset for offset, byte in enumerate(sound) if byte]
    picker, intact = random.Random(1), 0
    for offset in picker.sample(in_use, 100):
        flipped = bytearray(sound)
        flipped[offset] ^= 1 << picker.randrange(8)
        path.write_bytes(flipped)
        with suppress(Error), closing(EventStore(folder)) as box:
            for match in stored[:3]:
                with suppress(Error):
                    assert box.load(match.id).state == match.state
                    intact += 1
            assert all(row in stored.listings or row.preview is None for row in box.matches())
    assert 0 < intact < 300
