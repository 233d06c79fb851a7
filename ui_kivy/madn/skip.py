"""Lets the computers finish a match among themselves, without anyone having to watch."""

from functools import partial

from core.madn.state import State
from core.support.language import _
from core.turns.autoplay import computers_commands
from core.turns.session import Session
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.layer import Host
from ui_kivy.toolkit.widgets.progress import ProgressDialog


def only_computers_left(state: State) -> bool:
    """Whether a match goes on with no person in it."""
    playing = (player for seat, player in enumerate(state.players) if seat not in state.done)
    return state.phase != "over" and not any(player.is_human for player in playing)


def skip_action(host: Host, session: Session[State]) -> Action:
    """Return the action that works out the rest of the match in a job, and then stores it."""

    def skip() -> None:
        work = partial(computers_commands, session.match.timeline)
        store = partial(session.skip, version=session.version)
        host.stack.open(ProgressDialog(host, _("The computers play on"), work, store))

    return Action("skip", _("Skip to the result"), skip)
