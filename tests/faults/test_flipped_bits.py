"""After one flipped bit, every reading is right or reports damage."""

import random
from collections import Counter
from contextlib import closing
from typing import NamedTuple

import pytest

from core.registry.games import GAMES
from core.support.errors import Damaged, StorageError
from eventstore.sqlite import schema
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support import collection
from tests.support.collection import answers, read_all, views
from tests.support.league import won
from tests.support.store import DERIVED_TABLES, sql

PAGE = 4096
LEAF_PAGES = (0x0A, 0x0D)


class Sound(NamedTuple):
    """The database before the damage, and what it answers."""

    content: bytes
    views: dict
    answers: dict
    root_pages: dict


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with closing(EventStore(folder)) as box:
        matches = [won(box, "Ada", "Jörg"), collection.finished(box, "centipede", "Jörg")]
        matches += [collection.hangman(box, name) for name in ("Ada", "Jörg", "Ada")]
        matches += [collection.unfinished(box, game) for game in (*GAMES, "hangman", "hangman")]
        matches[0].rename(title="Sunday")
        seen = {match.id: views(match) for match in matches}, read_all(box)
    roots = dict(sql(folder, "SELECT name, rootpage FROM sqlite_master WHERE rootpage"))
    return Sound((folder / DATABASE_FILE).read_bytes(), *seen, roots)


def outcome(folder, content, sound):
    """Open a damaged database, fail on any wrong answer, and say how the damage showed."""
    (folder / DATABASE_FILE).write_bytes(content)
    try:
        box = EventStore(folder)
    except (Damaged, StorageError):
        return "file refused"
    lost, reports = set(), 0
    with closing(box):
        for match_id, expected in sound.views.items():
            try:
                assert views(box.load(match_id)) == expected
            except Damaged:
                lost.add(match_id)
        for name, read in answers(box).items():
            try:
                answer = read()
            except (Damaged, StorageError):
                reports += 1
                continue
            expected = sound.answers[name]
            if name.startswith("list") and any(row.preview is None for row in answer):
                reports += 1
                assert len(answer) >= len(expected)
                assert all(row in sound.answers["list"] for row in answer if row.preview)
            elif name.startswith("unfinished") and lost:
                # A match that reports damage when it is loaded cannot go on.
                assert [row for row in answer if row.id not in lost] == [
                    row for row in expected if row.id not in lost
                ]
            else:
                assert answer == expected, name
    return "reported" if lost or reports else "harmless"


def test_a_flipped_bit_is_harmless_or_reported(sound, tmp_path, full):
    picker, content = random.Random(1), sound.content
    in_use = [offset for offset, byte in enumerate(content) if byte]
    # Page headers and row pointers are few, but they are what hides a row.
    structure = [page + at for page in range(0, len(content), PAGE) for at in range(20)]
    outcomes = Counter()
    for number in range(2000 if full else 40):
        flipped = bytearray(content)
        offset, bit = picker.choice(in_use if number % 4 else structure), picker.randrange(8)
        flipped[offset] ^= 1 << bit
        try:
            outcomes[outcome(tmp_path, flipped, sound)] += 1
        except Exception as failure:
            page = [name for name, root in sound.root_pages.items() if root == offset // PAGE + 1]
            failure.add_note(f"bit {bit} of byte {offset % PAGE} in {page}, after {outcomes}")
            raise
    print(dict(outcomes))
    assert outcomes["harmless"] > 0 < outcomes["reported"]


def without_last_row(sound, name):
    flipped, page = bytearray(sound.content), (sound.root_pages[name] - 1) * PAGE
    assert flipped[page] in LEAF_PAGES
    flipped[page + 4] -= 1
    return flipped


INDEXES = sorted(index.name for table in schema.metadata.tables.values() for index in table.indexes)
DERIVED = ["sqlite_autoindex_matches_1", *DERIVED_TABLES, "projection_versions", *INDEXES]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=pytest.mark.slow if number % 6 else ())
        for number, name in enumerate(DERIVED)
    ],
)
def test_a_lost_derived_row_changes_no_answer_and_is_repaired(sound, tmp_path, name):
    assert outcome(tmp_path, without_last_row(sound, name), sound) == "harmless"
    with closing(EventStore(tmp_path)) as box:
        box.repair()
        assert box.verify() == []


@pytest.mark.parametrize(
    "name", ["results", "results_by_name", "tallies", "totals", "league_sums", "league_finishes"]
)
def test_a_lost_row_does_not_spoil_later_sums(sound, tmp_path, name):
    (tmp_path / DATABASE_FILE).write_bytes(without_last_row(sound, name))
    with closing(EventStore(tmp_path)) as box:
        won(box, "Ada", "Jörg")
        box.delete(list(sound.views)[4])
        summed = read_all(box)
        box.repair()
        assert read_all(box) == summed


def test_a_match_whose_own_row_is_lost_is_listed_as_damaged(sound, tmp_path):
    assert outcome(tmp_path, without_last_row(sound, "matches"), sound) == "reported"
    with closing(EventStore(tmp_path)) as box:
        newest, *others = box.matches()
        assert (newest.id, newest.preview) == (sound.answers["list"][0].id, None)
        assert others == sound.answers["list"][1:]
        assert box.verify()
