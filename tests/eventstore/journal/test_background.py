"""The journal that writes in the background."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from core.support.errors import Conflict, StorageError
from eventstore.journal.background import BackgroundJournal
from tests.support.centipede_rules import fly, new_run
from tests.support.journal import ListJournal


class SlowJournal(ListJournal):
    """Appends only while its gate is open."""

    def __init__(self):
        super().__init__()
        self.gate = threading.Event()
        self.gate.set()

    def append(self, *arguments):
        """Wait for the gate first."""
        assert self.gate.wait(30)
        super().append(*arguments)


@pytest.fixture
def disk():
    return SlowJournal()


@pytest.fixture
def submit():
    with ThreadPoolExecutor(4) as executor:
        yield executor.submit


@pytest.fixture
def run(disk, submit):
    run = new_run(disk)
    run.use_journal(BackgroundJournal(disk, 0, submit))
    yield run
    disk.failure = None
    disk.gate.set()
    run.journal.close()


def undisturbed(ticks):
    return fly(new_run(), ticks).journal.read()


def test_play_goes_on_while_the_disk_is_busy_and_is_written_in_order(run, disk):
    disk.gate.clear()
    fly(run, 120)
    assert (run.length, run.journal.stored_position, run.journal.is_idle) == (120, 0, False)
    disk.gate.set()
    assert run.journal.read() == undisturbed(120)
    assert (run.journal.stored_position, run.journal.is_idle) == (120, True)


@pytest.mark.parametrize("failure", [StorageError("full"), OSError("full")])
def test_a_failed_write_holds_back_the_later_ones_until_a_retry(run, disk, failure):
    disk.failure = failure
    fly(run, 30)
    with pytest.raises(StorageError, match="full"):
        run.journal.wait()
    disk.failure = None
    fly(run, 60)
    assert (disk.version, run.journal.stored_position) == (1, 0)
    assert isinstance(run.journal.failure, StorageError)
    run.journal.retry()
    assert (run.journal.read(), run.journal.failure) == (undisturbed(90), None)


def test_closing_writes_what_is_left_and_ends_the_thread(disk, submit):
    jobs = []
    run = new_run(disk)
    run.use_journal(BackgroundJournal(disk, 0, lambda write: jobs.append(submit(write))))
    disk.failure = StorageError("full")
    fly(run, 60)
    with pytest.raises(StorageError):
        run.journal.wait()
    disk.failure = None
    run.journal.close()
    assert disk.read() == undisturbed(60)
    assert {job.result(timeout=30) for job in jobs} == {None}


def test_closing_tells_what_could_not_be_written_and_may_be_repeated(disk, submit):
    run = new_run(disk)
    run.use_journal(BackgroundJournal(disk, 0, submit))
    disk.failure = StorageError("full")
    fly(run, 30)
    for _ in range(2):
        with pytest.raises(StorageError, match="full"):
            run.journal.close()


def test_a_closed_journal_refuses_to_append_but_can_be_read(run):
    fly(run, 30).journal.close()
    with pytest.raises(StorageError, match="closed"):
        run.advance(30)
    assert run.journal.read() == undisturbed(30)


def test_a_second_writer_is_reported_as_a_conflict(box, submit):
    run = box.new("centipede", {})
    run.use_journal(BackgroundJournal(run.journal, 0, submit))
    box.load(run.id).advance(60)
    run.advance(30)
    with pytest.raises(Conflict):
        run.journal.close()
    assert box.load(run.id).length == 60


def test_one_job_takes_all_the_writes_that_pile_up(disk, submit):
    jobs = []
    run = new_run(disk)
    run.use_journal(BackgroundJournal(disk, 0, lambda write: jobs.append(submit(write))))
    disk.gate.clear()
    fly(run, 120)
    disk.gate.set()
    assert (run.journal.read(), len(jobs)) == (undisturbed(120), 1)
