"""The ending of a MÄDN match: the podium, and once it is over the moments and the figures."""

from core.engine.rules import Json
from core.madn.moments.figures import figures_of
from core.madn.moments.selection import moments_of
from core.madn.moments.steps import steps_of
from core.madn.moments.wording import tell
from core.madn.ranking import sides_by_place
from core.madn.state import Side, State
from core.madn.wording import side_name, way_left, win_sentence
from core.support.language import _
from ui_web.games.game_page import Shown


def ending(shown: Shown[State]) -> Json:
    """Return the ending. Only that of a match that is over looks through all its moves."""
    state = shown.state
    podium = {
        "headline": f"{win_sentence(state)}!" if state.done else _("Match ended"),
        "won": bool(state.done),
        "places": [_place(state, side) for side in sides_by_place(state)],
    }
    if state.phase != "over":
        return podium | {"moments": [], "figures": {}}
    steps = steps_of(shown.timeline)
    return podium | {
        "moments": [
            {"position": moment.position, **tell(moment)._asdict()}
            for moment in moments_of(shown.timeline)
        ],
        "figures": {
            colour: list(figures_of(steps, seat)) for seat, colour in enumerate(state.table.colours)
        },
    }


def _place(state: State, side: Side) -> Json:
    return {
        "colours": [state.table.colours[seat] for seat in side],
        "name": side_name(state, side),
        "note": way_left(state, side),
    }
