"""The question before a match is ended early."""

from core.madn.state import State
from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message


def ask_to_end(app: AppContext, session: Session[State]) -> None:
    """Say how the places will be given, and ask."""
    places = _("Whoever has come furthest ranks highest; a tie goes by the order of the colours.")
    end = Action("confirm", _("End match"), session.end, "danger")
    app.stack.open(Message(app, _("End the match?"), places, end))
