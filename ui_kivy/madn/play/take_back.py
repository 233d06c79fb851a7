"""Take back, as far as a shared table can trust it: no place is lost, and nobody's turn unasked."""

from collections.abc import Callable
from typing import NamedTuple

from core.engine.refusals import MatchReason
from core.madn.names import display_name
from core.madn.state import State
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.turns.match import TurnMatch
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message


class _Loss(NamedTuple):
    """What an undo would take back.

    Attributes:
        target: The state that it leads to.
        rolls: How many rolls go.
        places: How many finished places go.
        others: The people who have acted since, beside the one whose turn comes back.
    """

    target: State
    rolls: int
    places: int
    others: list[str]


def can_take_back(match: TurnMatch[State]) -> bool:
    """Whether ``take_back`` would do something."""
    loss = _loss(match)
    return loss is not None and not loss.places


def take_back(app: AppContext, match: TurnMatch[State], undo: Callable[[], object]) -> None:
    """Call ``undo``, after asking if that costs another person's turn; or raise Refused."""
    match.require_running()
    loss = _loss(match)
    if loss is None:
        raise Refused.because(MatchReason.NOTHING_TO_UNDO)
    if loss.places:
        raise Refused(_("A place that has been won cannot be taken back."))
    if not loss.others:
        undo()
        return
    people = app.store.people.current()
    warning = ngettext(
        "Play goes back to {name}. That takes back {count} roll, and what {others} played.",
        "Play goes back to {name}. That takes back {count} rolls, and what {others} played.",
        loss.rolls,
        name=display_name(people.resolve(loss.target.player.name)),
        others=", ".join(map(display_name, people.resolve_all(loss.others))),
    )
    comfort = _("Until the next move, Redo brings it all back.")
    action = Action("confirm", _("Take back"), undo, "danger")
    app.stack.open(
        Message(app, _("Take back other people's turns?"), f"{warning}\n{comfort}", action)
    )


def _loss(match: TurnMatch[State]) -> _Loss | None:
    position = None if match.over else match.timeline.undo_position(entries=True)
    if position is None:
        return None
    *since, target = match.timeline.states_played_from(position)
    people = dict.fromkeys(state.player.name for state in reversed(since) if state.player.is_human)
    others = [name for name in people if name != target.player.name]
    now = match.state
    return _Loss(target, now.rolls - target.rolls, now.places_taken - target.places_taken, others)
