"""Shown while the store derives its lists and scores again, which no screen can do without."""

from collections.abc import Callable
from concurrent.futures import Future

from core.support.errors import Error
from core.support.language import _
from eventstore.projections.rebuild import RebuildNeededError
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.progress import ProgressDialog


class RebuildDialog(ProgressDialog[object]):
    """Runs a rebuild as a job. It hides the screen below, which is built again afterwards.

    Args:
        host: The window that shows it.
        needed: The store's call for a rebuild.
        then: Called once that is done.
        failed: Called with the cause if it cannot be done.
    """

    opaque = True

    def __init__(
        self,
        host: Host,
        needed: RebuildNeededError,
        then: Callable[[], object],
        failed: Callable[[Error], object],
    ) -> None:
        title = _("Updating lists and scores")
        super().__init__(host, title, needed.rebuild, lambda _answer: then())
        self._failed = failed

    def go_back(self) -> None:
        """Stay: the screen below would only ask for the rebuild again."""

    def finish(self, job: Future[object]) -> None:
        """Go on, or hand over a failure without showing the screen that would meet it again."""
        if isinstance(failure := job.exception(), Error):
            self._failed(failure)
        else:
            super().finish(job)
