"""Checks a match from elsewhere: every event must be the one that the rules would have made.

Loading only folds events, because the rules have decided them once. This is for events that they
have not: those of a match file, or of a database that is in doubt.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from core.engine.events import (
    Batch,
    MetaEvent,
    PlayerNamed,
    Reseeded,
    SeatChanged,
    SeatRenamed,
    Starred,
    Started,
    Titled,
    Undone,
)
from core.engine.game import Game
from core.engine.refusals import MatchReason
from core.engine.timeline import Timeline
from core.support.errors import Damaged, Error, Refused
from core.support.language import _
from core.support.text import clean_name, clean_title


class IllegalEvent(Damaged):
    """An event is not what the rules allow.

    Attributes:
        number: The number of the first event of its batch.
    """

    def __init__(self, number: int, cause: str) -> None:
        super().__init__(cause)
        self.number = number


def checked_timelines(
    timeline_type: type[Timeline[Any]], game: Game[Any], batches: Iterable[Batch]
) -> Iterator[Timeline[Any]]:
    """Yield the timeline after each batch of a whole match, or raise IllegalEvent."""
    timeline: Timeline[Any] | None = None
    for batch in batches:
        try:
            if timeline is None:
                timeline = _begin(timeline_type, game, batch)
            else:
                timeline = _go_on(timeline, batch)
        except (Error, ValueError, LookupError) as objection:
            cause = objection if isinstance(objection, Error) else _not_allowed()
            raise IllegalEvent(timeline.version if timeline else 0, str(cause)) from objection
        yield timeline
    if timeline is None:
        raise IllegalEvent(0, _("The beginning of this match is missing."))


def _begin(timeline_type: type[Timeline[Any]], game: Game[Any], batch: Batch) -> Timeline[Any]:
    timeline = timeline_type.fold(game, [batch])
    if len(batch) > 1:
        raise _not_allowed()
    game.rules.check_start(timeline.started)
    return timeline


def _go_on(timeline: Timeline[Any], batch: Batch) -> Timeline[Any]:
    event = batch[0]
    if len(batch) == 1 and isinstance(event, Starred):
        return timeline.after([batch])
    if timeline.over and not isinstance(event, Titled | PlayerNamed | SeatRenamed):
        raise Refused.because(MatchReason.MATCH_OVER)
    if not isinstance(event, Titled | Undone | MetaEvent | Started):
        timeline.game.rules.check_move(timeline.state, batch)
    elif len(batch) > 1 or not _is_sound(timeline, event):
        raise _not_allowed()
    return timeline.after([batch])


def _is_sound(timeline: Timeline[Any], event: Titled | Undone | MetaEvent | Started) -> bool:
    if isinstance(event, MetaEvent):
        timeline.game.rules.check_meta(timeline.state, event)
        if isinstance(event, Reseeded):
            return timeline.started.forked_from is not None
        name = event.name if isinstance(event, PlayerNamed | SeatChanged | SeatRenamed) else None
        return name is None or name == clean_name(name)
    if isinstance(event, Undone):
        return timeline.can_return_to(event.position)
    return isinstance(event, Titled) and event.title == clean_title(event.title)


def _not_allowed() -> Refused:
    return Refused.because(MatchReason.ILLEGAL_EVENT)
