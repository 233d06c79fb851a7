"""Background jobs: none waits for another, and closing waits only for those that matter."""

import subprocess
import sys
import threading

import pytest

from ui_kivy.toolkit.jobs import JobRunner
from ui_kivy.toolkit.widgets.dialog import Message

PATIENCE = 30


@pytest.fixture
def jobs():
    runner = JobRunner()
    yield runner
    runner.close()


@pytest.fixture
def gate(jobs):
    """An event for jobs to wait for. It opens before the runner closes, at the latest."""
    event = threading.Event()
    yield event
    event.set()


def test_no_number_of_slow_jobs_delays_another(jobs, gate):
    slow = [jobs.submit(gate.wait) for _ in range(40)]
    assert jobs.submit(lambda: "written").result(PATIENCE) == "written"
    assert jobs.busy
    gate.set()
    assert all(job.result(PATIENCE) for job in slow)
    assert not jobs.busy


def test_a_failure_is_kept_for_whoever_asks_for_the_result(jobs):
    with pytest.raises(ZeroDivisionError):
        jobs.submit(lambda: 1 / 0).result(PATIENCE)


def test_closing_waits_for_a_write_but_not_for_an_expendable_job(jobs, gate):
    review = jobs.submit(lambda: gate.wait(PATIENCE), expendable=True)
    write = jobs.submit(lambda: gate.wait(0.2))
    jobs.close()
    assert (write.done(), review.done()) == (True, False)


def test_closing_ends_the_threads_and_refuses_further_jobs(jobs):
    thread = jobs.submit(threading.current_thread).result(PATIENCE)
    jobs.close()
    thread.join(PATIENCE)
    assert not thread.is_alive()
    with pytest.raises(RuntimeError, match="closed"):
        jobs.submit(print)


def test_the_program_ends_in_the_middle_of_an_expendable_job():
    program = (
        "import threading; from ui_kivy.toolkit.jobs import JobRunner; jobs = JobRunner();"
        "jobs.submit(threading.Event().wait, expendable=True); jobs.close()"
    )
    subprocess.run([sys.executable, "-c", program], check=True, timeout=PATIENCE)


def test_a_result_reaches_a_layer_on_the_drawing_thread_once_it_is_in_front(ui):
    job, delivered = ui.app.jobs.submit(lambda: 6), []
    ui.front.when_done(job, lambda done: delivered.append((done, threading.current_thread())))
    ui.tap("settings")
    job.result(PATIENCE)
    ui.wait(1)
    assert delivered == []
    ui.press("escape")
    ui.wait(1)
    assert delivered == [(job, threading.main_thread())]


def test_a_result_never_reaches_a_layer_that_has_closed(ui):
    job, delivered = ui.app.jobs.submit(lambda: 6), []
    ui.app.stack.open(Message(ui.app, "Waiting", ""))
    ui.front.when_done(job, delivered.append)
    ui.press("escape")
    job.result(PATIENCE)
    ui.wait(1)
    assert delivered == []
