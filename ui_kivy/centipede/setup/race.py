"""The ghost race: the same seed again, beside an earlier run's ship."""

from core.centipede.ghost import Ghost
from core.centipede.state import State
from core.realtime.match import RealTimeMatch
from core.support.errors import Error
from ui_kivy.centipede.setup.preferences import GAME, run_options
from ui_kivy.context.app_context import AppContext


def start_race(app: AppContext, rival_id: str) -> None:
    """Start a run with another's seed and difficulty. It ranks if that one does."""
    started = app.store.load(rival_id).state.started
    options = {**run_options(app), "difficulty": started.difficulty, "ghost": rival_id}
    app.navigator.play(app.store.new(GAME, options, started.seed))


def ghost_of(app: AppContext, run: RealTimeMatch[State]) -> Ghost | None:
    """Return the ghost that a run races, unless it has none or that run is gone."""
    if run.state.started.ghost is None:
        return None
    try:
        rival = app.store.load(run.state.started.ghost)
        return Ghost(RealTimeMatch.require(rival), run.length) if rival.game is run.game else None
    except Error:
        return None
