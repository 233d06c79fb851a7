"""The lists of matches as they are shown: whole despite damage, and with today's names."""

from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import Connection

from core.support.errors import Conflict, Damaged, Unsupported
from eventstore.log import reader
from eventstore.log.streams import Stream
from eventstore.projections import identities, listings, search
from eventstore.projections.listings import Listing
from eventstore.projections.rebuild import folded
from eventstore.projections.search import Place, Query


class Page(NamedTuple):
    """Some matches, and the place behind which further ones may follow; None if none do."""

    listings: list[Listing]
    more: Place | None


def shown(connection: Connection, rows: Iterable[Listing | Stream]) -> list[Listing]:
    """Return the listings for the rows that a query has found."""
    people = identities.current(connection)
    return [_listed_anyway(connection, row).with_present_names(people) for row in rows]


def page(connection: Connection, query: Query, size: int, after: Place | None) -> Page:
    """Return so many of the matches that fit, the last played first."""
    found = search.last_played(connection, identities.current(connection), query, size, after)
    more = min(found) if len(found) == size else None
    return Page(shown(connection, listings.these(connection, found.values())), more)


def last_started(connection: Connection, query: Query, limit: int | None) -> list[Listing]:
    """Return the matches that fit, the last started first."""
    found = search.last_started(connection, identities.current(connection), query, limit)
    return shown(connection, listings.these(connection, found))


def _listed_anyway(connection: Connection, row: Listing | Stream) -> Listing:
    """Return a sound listing as it is, and replace an unusable one from the match's events."""
    if isinstance(row, Listing):
        return row
    try:
        return Listing.of(folded(row, reader.history(connection, row)))
    except (Damaged, Conflict) as obstacle:
        return Listing.unreadable(row, unsupported=isinstance(obstacle, Unsupported))
