"""Work that may take a while runs in a thread, behind a dialog with a bar."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TYPE_CHECKING, Generic, TypeVar

from kivy.clock import Clock

from core.support.errors import Refused
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.dialog import Dialog
from ui_kivy.toolkit.widgets.element import Drawing

if TYPE_CHECKING:
    from ui_kivy.toolkit.stack import Shell

ResultT = TypeVar("ResultT")


class _CancelledError(BaseException):
    """Ends the work from inside its next report of progress."""


class ProgressDialog(Dialog, Generic[ResultT]):
    """Closes by itself when the work is done; closing it sooner cancels the work.

    Args:
        shell: The shell.
        title: What is being done.
        work: Runs in the thread, and is given a function to report the share that is done.
        then: Gets the result, back in the window's thread.

    Attributes:
        working: The result to come.
    """

    def __init__(
        self,
        shell: "Shell",
        title: str,
        work: Callable[[Callable[[float], None]], ResultT],
        then: Callable[[ResultT], object],
    ) -> None:
        super().__init__(shell)
        self.working: Future[ResultT] = Future()
        self._title = title
        self._then = then
        self._share = 0.0
        self._cancelled = False
        self._watch = Clock.schedule_interval(self._look, 0.05)
        # No daemon: quitting then waits for it, and it leaves no half-written file.
        Thread(target=self._run, args=(work,), name="work").start()

    def build(self, area: Rect) -> None:
        """Add the bar."""
        self._bar = self.add(Drawing(self.add_card(area, self._title, 460, 32), self._draw_bar))

    def closed(self) -> None:
        """Stop watching, and ask the work to stop."""
        self._cancelled = True
        self._watch.cancel()

    def _run(self, work: Callable[[Callable[[float], None]], ResultT]) -> None:
        try:
            self.working.set_result(work(self._report))
        except (Exception, _CancelledError) as failure:
            self.working.set_exception(failure)

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise _CancelledError
        self._share = share

    def _look(self, _seconds: float) -> None:
        # Closing would take along whatever has opened above, such as a dropped file's import.
        if not self.working.done() or self.shell.front is not self:
            self._bar.redraw()
            return
        self.shell.close(self)
        try:
            result = self.working.result()
        except Refused as refusal:
            # Too much to read for a passing note.
            self.shell.report(refusal)
        else:
            self._then(result)

    def _draw_bar(self, rect: Rect) -> None:
        track = rect.centred(rect.width, 12)
        shapes.rounded_rect(track, 6, theme.RAISED)
        shapes.rounded_rect(track.cut_left(max(12, track.width * self._share))[0], 6, theme.ACCENT)
