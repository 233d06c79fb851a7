"""Whether a match counts, and the question before it is ended early."""

from core.league.lineup import Exclusion
from core.madn.scoring import results
from core.madn.state import State
from core.support.language import _
from core.turns.session import Session
from ui_kivy.context.app_context import AppContext
from ui_kivy.toolkit.widgets.button import Action
from ui_kivy.toolkit.widgets.dialog import Message


def how_it_counts(state: State, excluded: Exclusion | None) -> str:
    """Say what a match counts for as it stands, given why it is not in the league, if so."""
    if excluded is Exclusion.UNRANKED:
        return _(
            "This match does not count for the league: "
            "it is a copy, or began with a chosen seed or a given position."
        )
    if not state.done:
        return _("Without a winner, this match does not count for the league.")
    if excluded is None:
        return _("This match counts for the league.")
    comfort = [_("The win still counts in the statistics.")] if results(state) else []
    return " ".join([_(excluded.value), *comfort])


def ask_to_end(app: AppContext, session: Session[State]) -> None:
    """Say whether the match will count and how the places will be given, and ask."""
    change = app.store.league_change(session.match.id)
    counts = how_it_counts(session.match.state, change if isinstance(change, Exclusion) else None)
    places = _("Whoever has come furthest ranks highest; a tie goes by the order of the colours.")
    end = Action("confirm", _("End match"), session.end, "danger")
    app.stack.open(Message(app, _("End the match?"), f"{counts}\n\n{places}", end))
