"""The button that leads to the invitation."""

from typing import Any

from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action


def invite_action(app: AppContext, session: Session[Any], compact: bool = False) -> Action:
    """Return Invite; if ``compact``, as an icon."""

    def invite() -> None:
        # Late, because most matches have no guests.
        from ui_kivy.guests.invite import InviteDialog

        app.stack.open(InviteDialog(app, session))

    return Action("invite", _("Invite"), invite, icon="phone" if compact else "")
