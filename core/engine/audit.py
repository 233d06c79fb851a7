"""Checks a match from elsewhere: every event must be the one that the rules would have made.

Loading only folds events, because the controller has checked them once. This is for events that
it has not: those of a match file, or of a database that is in doubt.
"""

from collections.abc import Callable, Iterable
from typing import Any

from core.engine.events import Batch, MetaEvent, PlayerNamed, Started, Titled, Undone
from core.engine.journal import Snapshot, Summary
from core.engine.rules import Game
from core.turns.timeline import Timeline
from core.realtime.match import controller_for
from core.support.errors import Damaged, Error, Refused
from core.support.language import _
from core.support.text import clean_name, clean_title


class IllegalEvent(Damaged):
    """An event is not what the rules allow.

    Attributes:
        number: The number of the first event of its command.
    """

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(cause)
        self.number = number


def audit(
    game: Game[Any], batches: Iterable[Batch], on_batch: Callable[[], object] = lambda: None
) -> Summary:
    """Replay a whole match under the rules and return its summary, or raise Misfit.

    Args:
        game: The rules.
        batches: The match's events.
        on_batch: Called after each command, for showing progress.
    """
    timeline: Timeline[Any] | None = None
    snapshots: list[Snapshot] = []
    for batch in batches:
        try:
            timeline = _begin(game, batch) if timeline is None else _go_on(timeline, batch)
        except (Error, ValueError, LookupError) as objection:
            cause = str(objection) if isinstance(objection, Error) else _not_allowed()
            raise IllegalEvent(timeline.version if timeline else 0, cause) from objection
        snapshots += timeline.snapshots
        on_batch()
    if timeline is None:
        raise IllegalEvent(0, _("The beginning of this match is missing."))
    return timeline.summary()._replace(snapshots=tuple(snapshots))


def _begin(game: Game[Any], batch: Batch) -> Timeline[Any]:
    timeline = controller_for(game).timeline_type.fold(game, [batch])
    if len(batch) > 1 or timeline.started.rules < 1:
        raise Refused(_not_allowed())
    game.check_start(timeline.started)
    return timeline


def _go_on(timeline: Timeline[Any], batch: Batch) -> Timeline[Any]:
    game, state, event = timeline.game, timeline.now.state, batch[0]
    if game.outcome(state) is not None and not isinstance(event, Titled | PlayerNamed):
        raise Refused(_("This match is over."))
    if not isinstance(event, Titled | Undone | MetaEvent | Started):
        game.check_move(state, batch)
    elif len(batch) > 1 or not _is_sound(timeline, event):
        raise Refused(_not_allowed())
    return timeline.after([batch])


def _is_sound(timeline: Timeline[Any], event: Titled | Undone | MetaEvent | Started) -> bool:
    if isinstance(event, MetaEvent):
        timeline.game.allow(timeline.now.state, event)
        return not isinstance(event, PlayerNamed) or event.name == clean_name(event.name)
    if isinstance(event, Undone):
        return event.position in (timeline.undo_position(False), timeline.undo_position(True))
    return isinstance(event, Titled) and event.title == clean_title(event.title)


def _not_allowed() -> str:
    return _("The rules do not allow this event here.")
