"""The people's stream: renames, merges, splits and avatars, apart from every match."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import DBAPIError

from core.engine.codec import encode
from core.people.events import PeopleEvent, decode
from core.people.state import People
from core.support.errors import Damaged, Unsupported
from core.support.language import _
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.schema import people_events

_HIGHEST = "SELECT CAST(seq AS INTEGER) FROM sqlite_sequence WHERE name = 'people_events'"


class PeopleHistory(NamedTuple):
    """The stream, as far as it can be read.

    Attributes:
        people: The fold of its readable events.
        version: How many events have been appended.
        fault: Why some are left out, if any are.
    """

    people: People
    version: int
    fault: Damaged | None


def version(connection: Connection) -> int:
    """Return how many events have been appended."""
    return connection.exec_driver_sql(_HIGHEST).scalar() or 0


def read(connection: Connection) -> PeopleHistory:
    """Fold the stream. Damage is told, not raised: matches must stay readable without it."""
    head, sound = version(connection), _sound_payloads(connection)
    events = []
    for payload in sound.values():
        with suppress(ValueError):
            events.append(decode(payload))
    fault: Damaged | None = None
    lost = next(number for number in range(1, len(sound) + 2) if number not in sound)
    if lost <= head or len(sound) != head:
        fault = Damaged(
            _(
                "The record of people is damaged at event {number}. A rename, a merge or an avatar "
                "may be lost, but no match is.",
                number=lost,
            )
        )
    elif len(events) < len(sound):
        fault = Unsupported(_("The record of people needs a newer Spielkiste."))
    return PeopleHistory(People().after(events), head, fault)


def append(connection: Connection, events: Sequence[PeopleEvent], time: int) -> None:
    """Add events that have been decided in this same transaction."""
    for number, event in enumerate(events, version(connection) + 1):
        row = {"number": number, "time": time, "payload": encode(event)}
        connection.execute(insert(people_events), {**row, "checksum": checksum(*row.values())})


def _sound_payloads(connection: Connection) -> dict[int, bytes]:
    sound = {}
    try:
        for number, time, payload, stored in connection.execute(select(people_events)):
            if stored == checksum(number, time, payload):
                sound[number] = payload
    except DBAPIError as failure:
        if not is_corruption(failure):
            raise
    return dict(sorted(sound.items()))
