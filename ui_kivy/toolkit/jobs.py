"""The window's background work. No other module of the window starts a thread."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from queue import SimpleQueue
from threading import Semaphore, Thread
from typing import Any, TypeVar

ResultT = TypeVar("ResultT")


class JobRunner:
    """Runs functions off the drawing thread. Only the drawing thread may call its methods.

    A job never waits for another: it takes an idle thread, or else a new one. Threads are reused
    because starting one would hold up the frame in which a running game hands over a write.

    This is not a ``ThreadPoolExecutor``, because Python waits for all of an executor's jobs before
    it exits, even those whose result nobody will see.
    """

    def __init__(self) -> None:
        # None tells a thread to end.
        self._queue: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._idle_threads = Semaphore(0)
        self._thread_count = 0
        self._is_expendable: dict[Future[Any], bool] = {}
        self._closed = False

    @property
    def busy(self) -> bool:
        """Whether any job is unfinished."""
        return not all(job.done() for job in self._is_expendable)

    def submit(self, work: Callable[[], ResultT], *, expendable: bool = False) -> Future[ResultT]:
        """Start a job. ``Layer.when_done`` brings its result back to the drawing thread.

        Args:
            work: What to do. It must not touch a widget.
            expendable: Whether the program may end in the middle of it, since it writes nothing.
        """
        if self._closed:
            raise RuntimeError("The job runner is closed.")
        job: Future[ResultT] = Future()
        if not self._idle_threads.acquire(blocking=False):
            Thread(target=self._take_jobs, name="job", daemon=True).start()
            self._thread_count += 1
        self._queue.put(partial(_run, work, job))
        unfinished = {old: flag for old, flag in self._is_expendable.items() if not old.done()}
        self._is_expendable = {**unfinished, job: expendable}
        return job

    def close(self) -> None:
        """Wait for every job that is not expendable, and let the threads end."""
        self._closed = True
        wait([job for job, expendable in self._is_expendable.items() if not expendable])
        for _ in range(self._thread_count):
            self._queue.put(None)
        self._thread_count = 0

    def _take_jobs(self) -> None:
        for run in iter(self._queue.get, None):
            run()
            self._idle_threads.release()


def _run(work: Callable[[], ResultT], job: Future[ResultT]) -> None:
    if job.set_running_or_notify_cancel():
        try:
            job.set_result(work())
        except BaseException as failure:
            job.set_exception(failure)
