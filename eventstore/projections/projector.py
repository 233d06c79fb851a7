"""The list of projections, and keeping them in step in the transaction that changes the log.

A write never waits for a rebuild. It passes over a projection that is out of date or whose rows
fail their checks, and leaves that to the next reader.
"""

from collections.abc import Callable, Mapping

from sqlalchemy import Connection

from eventstore.log.streams import Stream
from eventstore.projections import (
    attendance,
    catalogue,
    decks,
    knowledge,
    listings,
    scores,
    snapshots,
    statistics,
    versions,
)
from eventstore.projections.league import upkeep as league
from eventstore.projections.projection import Folded, Projection, Regrouping, StaleRowError

PROJECTIONS = [
    listings.PROJECTION,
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
"""What one match's rows were made from, by the name of each projection that has a ``basis``."""


def update(connection: Connection, match: Folded, before: Bases | None = None) -> Bases:
    """Bring the projections up to date with a match whose events have just been appended.

    Args:
        connection: The transaction that has appended them.
        match: The match after them.
        before: What this function returned for the events just before them, if that is known.
    """
    bases = {one.name: one.basis(match) for one in PROJECTIONS if one.basis is not None}
    unchanged = [name for name, basis in (before or {}).items() if basis == bases[name]]

    def step(projection: Projection) -> None:
        if projection.name not in unchanged:
            projection.update(connection, match)

    _apply(connection, step)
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


def _apply(connection: Connection, step: Callable[[Projection], None]) -> None:
    left_behind = versions.stored(connection)
    for projection in PROJECTIONS:
        if left_behind.get(projection.name) == projection.version:
            try:
                step(projection)
            except StaleRowError:
                continue
            del left_behind[projection.name]
    # Those of another release too, which would otherwise take its old rows for current ones.
    if left_behind:
        versions.invalidate(connection, left_behind)
