"""Shows the program's own errors as dialogs."""

from collections.abc import Callable
from functools import partial

from core.support.errors import DamagedMatch, Error
from core.support.language import _
from eventstore.userdata.os_errors import ReplacedError
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message, failure_message


class DialogReporter:
    """Implements ``ErrorReporter``.

    Args:
        app: The window.
        give_up: Is told if the store cannot be used at all.
    """

    def __init__(self, app: AppContext, give_up: Callable[[Error], object]) -> None:
        self._app = app
        self._give_up = give_up

    def report(self, error: Error) -> None:
        """Say why something could not be done, and take or offer the way on if there is one."""
        # Late, because they load the store, which the first frame does without.
        from eventstore.projections.rebuild import RebuildNeededError
        from ui_kivy.screens.rebuilding import RebuildDialog

        if isinstance(error, RebuildNeededError):
            self._app.stack.open(RebuildDialog(self._app, error, lambda: None, self._give_up))
        elif isinstance(error, ReplacedError):
            self._give_up(error)
        else:
            self._app.stack.close_half_built()
            if isinstance(error, DamagedMatch):
                self._app.stack.open(self._rescue_offer(error))
            else:
                self._app.stack.open(failure_message(self._app, str(error)))

    def _rescue_offer(self, damage: DamagedMatch) -> Message:
        from ui_kivy.screens.match_files import rescue_and_resume

        offer = _("Everything before the damage can be copied into a new match.")
        rescue = partial(rescue_and_resume, self._app, damage.match_id)
        action = Action("rescue", _("Rescue the beginning"), rescue, "primary")
        return Message(self._app, _("Damaged match"), f"{damage}\n{offer}", action)
