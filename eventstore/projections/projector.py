"""The list of projections, and keeping them in step in the transaction that changes the log.

A write never waits for a rebuild. It passes over a projection that is out of date or whose rows
fail their checks, and leaves that to the next reader.
"""

from collections.abc import Callable, Container, Mapping

from sqlalchemy import Connection

from eventstore.log.streams import Stream
from eventstore.projections import (
    attendance,
    catalogue,
    decks,
    knowledge,
    listings,
    recency,
    scores,
    snapshots,
    statistics,
    versions,
)
from eventstore.projections.league import upkeep as league
from eventstore.projections.projection import Folded, Projection, Regrouping, StaleRowError

PROJECTIONS = [
    listings.PROJECTION,
    recency.PROJECTION,
    catalogue.PROJECTION,
    snapshots.PROJECTION,
    scores.PROJECTION,
    statistics.PROJECTION,
    decks.PROJECTION,
    knowledge.PROJECTION,
    attendance.PROJECTION,
    league.PROJECTION,
]

Bases = Mapping[str, object]
"""The names of the projections that are in step, each with its ``basis`` for one match."""

_UNKNOWN = object()


def update(
    connection: Connection, match: Folded, before: Bases | None = None, *, undisturbed: bool = False
) -> Bases:
    """Bring the projections up to date with a match whose events have just been appended.

    Args:
        connection: The transaction that has appended them.
        match: The match after them.
        before: What this function returned for the events just before them, if that is known.
        undisturbed: Whether nothing else has been written since, so the same ones are in step.
    """
    before, bases = before or {}, {}

    def step(projection: Projection) -> None:
        basis = None if projection.basis is None else projection.basis(match)
        if projection.basis is None or basis != before.get(projection.name, _UNKNOWN):
            projection.update(connection, match)
        bases[projection.name] = basis

    _apply(connection, step, before if undisturbed else None)
    return bases


def forget(connection: Connection, stream: Stream) -> None:
    """Take a match out of the projections, before it is deleted."""

    def step(projection: Projection) -> None:
        if projection.forget is not None:
            projection.forget(connection, stream)

    _apply(connection, step)


def follow(connection: Connection, change: Regrouping) -> None:
    """Bring the projections up to date with a rename, a merge or a split."""

    def step(projection: Projection) -> None:
        if projection.follow is not None:
            projection.follow(connection, change)

    _apply(connection, step)


def outdated(connection: Connection) -> list[Projection]:
    """Return the projections that have to be rebuilt before they are read."""
    stored = versions.stored(connection)
    return [one for one in PROJECTIONS if stored.get(one.name) != one.version]


def _apply(
    connection: Connection, step: Callable[[Projection], None], known: Container[str] | None = None
) -> None:
    """Take a step in each projection that is in step. Their names are looked up unless known."""
    in_step = _in_step(connection) if known is None else known
    for projection in PROJECTIONS:
        try:
            if projection.name in in_step:
                step(projection)
        except StaleRowError:
            versions.invalidate(connection, [projection.name])


def _in_step(connection: Connection) -> set[str]:
    """Return the names of the projections that a write can keep up, and leave the rest behind."""
    stored = versions.stored(connection)
    in_step = {one.name for one in PROJECTIONS if stored.get(one.name) == one.version}
    # Those of another release too, which would otherwise take its old rows for current ones.
    if left_behind := stored.keys() - in_step:
        versions.invalidate(connection, left_behind)
    return in_step
