"""Saves a run while it is played, in background jobs."""

from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.realtime.match import RealTimeMatch
from core.realtime.rules import Cue
from core.support.errors import Error
from eventstore.journal.background import BackgroundJournal
from ui_kivy.toolkit.jobs import JobRunner

_MOST_UNSAVED_TICKS = TICKS_PER_SECOND


class Recorder:
    """Plays a run without ever touching the disk, and never more than a second ahead of it."""

    def __init__(self, run: RealTimeMatch[State], jobs: JobRunner) -> None:
        self._run = run
        self._journal = BackgroundJournal(run.journal, run.length, jobs.submit)
        run.use_journal(self._journal)

    @property
    def failure(self) -> Error | None:
        """Why the disk has stopped taking the run, if it has."""
        return self._journal.failure

    @property
    def room(self) -> int:
        """How many more ticks may be played before the disk has to catch up."""
        return _MOST_UNSAVED_TICKS - (self._run.length - self._journal.stored_position)

    @property
    def is_saved(self) -> bool:
        """Whether everything played is on disk."""
        return self._run.is_flushed and self._journal.is_idle

    def play(self, command: str, ticks: int) -> list[Cue]:
        """Play these ticks with this input, as far as there is room."""
        self._run.do(command)
        return self._run.advance(max(0, min(ticks, self.room)))

    def pause(self) -> None:
        """Let go of all input, and send what has been played on its way."""
        if not self._run.over:
            self._run.do("keys")
        self._run.flush()

    def retry(self) -> None:
        """Try a failed write again."""
        self._journal.retry()

    def close(self) -> None:
        """Wait for the disk and give the run its own journal back, or raise why it failed."""
        if self._run.journal is self._journal:
            self.pause()
            self._run.use_journal(self._journal.direct)
            self._journal.close()
