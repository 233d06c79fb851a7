"""The league's points, which are its wins above par, explained for a family."""

from functools import partial

from core.support.language import _
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message
from ui_kivy.toolkit.widgets.layer import Host


def explain_points_action(host: Host) -> Action:
    """Return the button that opens the explanation."""
    explanation = _(
        "A win earns points, and a loss costs some. The more rivals, the more a win is worth:\n"
        "• Among two: +0.50 for a win, −0.50 for a loss\n"
        "• Among four: +0.75 for a win, −0.25 for a loss\n"
        "A team counts as one player. Above 0, you have won more often "
        "than chance alone would give."
    )
    title = _("How points work")
    return Action(
        "points", title, partial(host.stack.open, Message(host, title, explanation)), "quiet"
    )
