"""Which version of each projection the database holds. One without a row is out of date."""

import json
from collections.abc import Collection
from functools import cache
from typing import Any

from sqlalchemy import Column, Connection, Integer, Table, Text, delete, insert, select

from core.engine.events import SHARED_EVENTS, Event
from core.engine.rules import Rules
from core.registry.games import every_game
from eventstore.projections.projection import Projection
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import metadata

projection_versions = Table(
    "projection_versions",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    # Set if unsupported matches were left out: the fingerprint of the games that could be read.
    # A release with other games may be able to read them, and so rebuilds.
    Column("partial_for", Integer),
    sqlite_with_rowid=False,
)
_ALL = Prepared(select(projection_versions))


def stored(connection: Connection) -> dict[str, int | None]:
    """Return each stored projection's version; None if another release left matches out of it."""
    return {
        name: version if partial_for is None or partial_for == _games_fingerprint() else None
        for name, version, partial_for in _ALL.rows(connection)
    }


def is_current(connection: Connection, projection: Projection) -> bool:
    """Whether a projection's rows can be used."""
    return stored(connection).get(projection.name) == projection.version


def record(connection: Connection, projection: Projection, *, partial: bool) -> None:
    """Note that a projection has just been rebuilt, perhaps without some unsupported matches."""
    row = {
        "name": projection.name,
        "version": projection.version,
        "partial_for": _games_fingerprint() if partial else None,
    }
    connection.execute(insert(projection_versions).prefix_with("OR REPLACE"), row)


def invalidate(connection: Connection, names: Collection[str]) -> None:
    """Note that these projections no longer follow the log, whichever release reads them next."""
    connection.execute(delete(projection_versions).where(projection_versions.c.name.in_(names)))


def reset(connection: Connection) -> None:
    """Start the table afresh, in case it is damaged itself."""
    projection_versions.drop(connection, checkfirst=True)
    projection_versions.create(connection)


def _games_fingerprint() -> int:
    return checksum(*((game.name, _rules_fingerprint(game.rules)) for game in every_game()))


@cache
def _rules_fingerprint(rules: Rules[Any, Any]) -> int:
    known: list[type[Event]] = [*rules.event_types, *SHARED_EVENTS]
    schemas = [event.model_json_schema() for event in known]
    return checksum(rules.version, json.dumps(schemas), *rules.upgrades)
