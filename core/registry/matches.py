"""Runs any game on the engine that it needs: the one for turns, or the one for real time."""

from collections.abc import Iterable, Sequence
from typing import Any

from core.engine.audit import checked_timelines
from core.engine.events import Batch
from core.engine.game import Game
from core.engine.journal import Snapshot, Summary
from core.engine.match import StoredMatch
from core.realtime.game import RealTimeGame
from core.realtime.match import RealTimeMatch
from core.realtime.timeline import RealTimeTimeline
from core.support.progress import Progress, no_progress
from core.turns.match import TurnMatch


def match_type(game: Game[Any]) -> type[StoredMatch[Any]]:
    """Return the class of a game's matches."""
    return RealTimeMatch if isinstance(game, RealTimeGame) else TurnMatch


def fold(game: Game[Any], batches: Iterable[Batch]) -> Summary:
    """Return a whole match's summary by folding alone, or raise Damaged."""
    return match_type(game).timeline_type.fold(game, batches).summary()


def audit(game: Game[Any], batches: Sequence[Batch], progress: Progress = no_progress) -> Summary:
    """Return what ``fold`` does, but raise IllegalEvent at an event that the rules do not allow."""
    snapshots: list[Snapshot] = []
    timelines = checked_timelines(match_type(game).timeline_type, game, batches)
    for done, timeline in enumerate(timelines, 1):
        if isinstance(timeline, RealTimeTimeline):
            snapshots += timeline.snapshots
        progress(done / len(batches))
    return timeline.summary()._replace(snapshots=tuple(snapshots))
