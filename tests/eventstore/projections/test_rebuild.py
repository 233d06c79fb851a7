"""A projection in a new version beside the old one: it is rebuilt by itself, whole or not."""

import os
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from eventstore.projections import projector, scores
from eventstore.projections.rebuild import RebuildNeededError
from eventstore.store import EventStore
from eventstore.userdata.os_errors import NotWritableError
from tests.support.store import DERIVED_TABLES, program, rows, sql, won
from tools.release.__main__ import RELEASES


def shouting(match):
    results = tuple(result._replace(name=result.name.upper()) for result in match.summary.results)
    return match._replace(summary=match.summary._replace(results=results))


SCORES_IN_CAPITALS = replace(
    scores.PROJECTION,
    version=scores.PROJECTION.version + 1,
    update=lambda connection, match: scores.update(connection, shouting(match)),
    fill=lambda connection, matches: scores.fill(connection, list(map(shouting, matches))),
)
TODAY = list(projector.PROJECTIONS)
NEWER = [SCORES_IN_CAPITALS if one is scores.PROJECTION else one for one in TODAY]


@pytest.fixture
def release(monkeypatch):
    return lambda projections: monkeypatch.setattr(projector, "PROJECTIONS", projections)


def standings(store):
    return [(score.name, score.points) for score in store.high_scores("madn")]


def stored_versions(folder):
    return dict(sql(folder, "SELECT name, version FROM projection_versions"))


def test_a_new_version_is_rebuilt_once_and_the_other_projections_are_left_alone(
    box, folder, release
):
    won(box, "Ida")
    sql(folder, "UPDATE totals SET checksum = 7")
    release(NEWER)
    assert standings(box) == [("IDA", 1)]
    assert sql(folder, "SELECT DISTINCT checksum FROM totals") == [(7,)]
    with closing(EventStore(folder, may_wait=False)) as again:
        assert standings(again) == [("IDA", 1)]


def test_no_release_serves_rows_that_missed_the_other_ones_writes(box, release):
    won(box, "Ida")
    release(NEWER)
    won(box, "Ida")
    release(TODAY)
    assert standings(box) == [("Ida", 2)]
    release(NEWER)
    assert standings(box) == [("IDA", 2)]
    release([one for one in TODAY if one is not scores.PROJECTION])
    won(box, "Ida")
    release(NEWER)
    assert standings(box) == [("IDA", 3)]


def test_a_store_that_may_not_wait_leaves_the_rebuild_to_its_caller(box, folder, release):
    won(box, "Ida")
    release(NEWER)
    with closing(EventStore(folder, may_wait=False)) as store:
        won(store, "Ida")
        with pytest.raises(RebuildNeededError) as needed:
            standings(store)
        shares = []
        needed.value.rebuild(shares.append)
        assert (shares, standings(store)) == ([0.5, 1], [("IDA", 2)])


def test_play_goes_on_during_a_rebuild_and_is_not_missed(box, folder, release):
    won(box, "Ida")
    gone, renamed = won(box, "Ida"), won(box, "Ole")
    release(NEWER)

    def meanwhile(share):
        if share == 1:
            with closing(EventStore(folder)) as other:
                won(other, "Ole")
                other.delete(gone.id)
                other.load(renamed.id).rename("Sunday")

    box.rebuild_projections(progress=meanwhile)
    assert standings(box) == [("OLE", 2), ("IDA", 1)]
    assert (box.matches()[1].title, box.verify()) == ("Sunday", [])


def test_a_killed_rebuild_leaves_the_old_rows_and_the_next_reader_finishes_it(box, folder, release):
    won(box, "Ida")
    before = rows(folder, *DERIVED_TABLES), stored_versions(folder)
    source = """
        from dataclasses import replace
        from eventstore.projections import projector, scores

        def wait_to_be_killed(connection, matches):
            scores.fill(connection, matches)
            # More than the page cache holds, so that the file itself is half changed.
            connection.exec_driver_sql("CREATE TABLE ballast AS SELECT zeroblob(4000000)")
            print("halfway", flush=True)
            input()

        projector.PROJECTIONS = [replace(scores.PROJECTION, version=99, fill=wait_to_be_killed)]
        EventStore(folder).high_scores("madn")
    """
    with program(folder, source) as process:
        assert process.stdout.readline() == "halfway\n"
        process.kill()
    assert (rows(folder, *DERIVED_TABLES), stored_versions(folder)) == before
    release(NEWER)
    assert (standings(box), box.verify()) == ([("IDA", 1)], [])


def test_a_database_of_the_first_release_opens_where_it_cannot_be_migrated(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    folder = shutil.copytree(RELEASES / "1.0.0", tmp_path / "full")
    with closing(EventStore(shutil.copytree(folder, tmp_path / "writable"))) as store:
        expected = store.matches(), store.high_scores("madn")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    with closing(EventStore(folder)) as store:
        assert (store.matches(), store.high_scores("madn"), store.verify()) == (*expected, [])
        with pytest.raises(NotWritableError, match="No space left"):
            store.new("madn", {})
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before


def test_a_new_version_is_rebuilt_in_memory_where_the_file_cannot_be_written(box, folder, release):
    match = won(box, "Ida")
    before = stored_versions(folder)
    release(NEWER)
    with box._database.reading() as connection:
        connection.exec_driver_sql("PRAGMA query_only=ON")
    assert (standings(box), stored_versions(folder)) == ([("IDA", 1)], before)
    with pytest.raises(NotWritableError):
        match.rename("Sunday")
