"""A dialog with a progress bar, for a job that the user waits for."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from kivy.clock import Clock

from core.support.errors import Refused
from core.support.language import _
from ui_kivy.toolkit import theme
from ui_kivy.toolkit.drawing import shapes
from ui_kivy.toolkit.drawing.rect import Rect
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Dialog, failure_message
from ui_kivy.toolkit.widgets.element import Drawing
from ui_kivy.toolkit.widgets.layer import Host

ResultT = TypeVar("ResultT")


class _CancelledError(BaseException):
    """Ends the work from inside its next report of progress."""


class ProgressDialog(Dialog, Generic[ResultT]):
    """Closes by itself when the work is done; closing it sooner cancels the work.

    Args:
        host: The window that shows it.
        title: What is being done.
        work: Runs as a job, and is given a function to report the share that is done.
        then: Gets the result, on the drawing thread.

    Attributes:
        working: The running job.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        work: Callable[[Callable[[float], None]], ResultT],
        then: Callable[[ResultT], object],
    ) -> None:
        super().__init__(host)
        self._title = title
        self._then = then
        self._share = 0.0
        self._cancelled = False
        self._redrawing = Clock.schedule_interval(lambda _seconds: self._bar.redraw(), 0.05)
        self.working = host.jobs.submit(lambda: work(self._report))
        # Only in front: closing would take along what has opened above, such as another import.
        self.when_done(self.working, self.finish)

    def build(self, area: Rect) -> None:
        """Add the card with the progress bar, and a button that cancels."""
        body = self.add_card(area, self._title, 460, 32 + theme.GAP + theme.BUTTON_HEIGHT)
        row, bar = body.cut_bottom(theme.BUTTON_HEIGHT, theme.GAP)
        self._bar = self.add(Drawing(bar, self._draw_bar))
        self.add_buttons(row.cut_right(160)[0], [Action("cancel", _("Cancel"), self.go_back)])

    def closed(self) -> None:
        """Stop the bar, and ask the work to stop."""
        self._cancelled = True
        self._redrawing.cancel()

    def finish(self, job: Future[ResultT]) -> None:
        """Close, and pass on the result."""
        self.host.stack.close(self)
        try:
            result = job.result()
        except Refused as refusal:
            # Too much to read for a toast.
            self.host.stack.open(failure_message(self.host, str(refusal)))
        else:
            self._then(result)

    def _report(self, share: float) -> None:
        if self._cancelled:
            raise _CancelledError
        self._share = share

    def _draw_bar(self, rect: Rect) -> None:
        track = rect.centred(rect.width, 12)
        shapes.rounded_rect(track, 6, theme.RAISED)
        shapes.rounded_rect(track.cut_left(max(12, track.width * self._share))[0], 6, theme.ACCENT)
