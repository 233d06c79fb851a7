"""The event streams, one a match: appended to, read back with every checksum, never changed."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update
from sqlalchemy.exc import DBAPIError

from core.engine.codec import decoder, encode
from core.engine.events import Batch, Event, PlayerNamed, Started, Titled
from core.registry.games import GAMES, game_named
from core.support.errors import Conflict, Damaged, DamagedMatch, Refused
from core.support.language import _
from eventstore.sqlite.checksum import event_checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import events, matches

# The id too, because a migration that recreates the table lets SQLite reuse the highest key.
_IS_STREAM = (matches.c.key == bindparam("stream")) & (matches.c.id == bindparam("stream_id"))
_VERSION = select(matches.c.version).where(_IS_STREAM)
_ADVANCE = Prepared(
    update(matches)
    .where(_IS_STREAM, matches.c.version == bindparam("expected"))
    .values(version=bindparam("head"))
)
_INSERT_EVENT = Prepared(insert(events))
_EVENT_ROW = events.c["number", "command", "time", "payload", "checksum"]
_EVENTS = (
    select(*_EVENT_ROW)
    .where(events.c.match_key == bindparam("stream"), events.c.number >= bindparam("first"))
    .order_by(events.c.number)
    .limit(bindparam("limit"))
)
_NO_LIMIT = -1
_Row = Sequence[Any]


class Stream(NamedTuple):
    """A stored match: its key in the tables, its id for people, and its game."""

    key: int
    id: str
    game: str


class Commit(NamedTuple):
    """The events of one command, and when they were stored."""

    time: int
    events: Batch


def create(connection: Connection, match_id: str, game: str) -> Stream:
    """Add an empty stream."""
    inserted = connection.execute(insert(matches).values(id=match_id, game=game, version=0))
    return Stream(inserted.lastrowid, match_id, game)


def find(connection: Connection, prefix: object) -> Stream:
    """Return the one stream whose id starts this way, or raise Refused."""
    found: list[Stream] = []
    if isinstance(prefix, str) and prefix.isascii() and prefix.isalnum():
        # A range uses the index, which LIKE would not; "~" sorts after every letter and digit.
        starts_so = matches.c.id.between(prefix.lower(), prefix.lower() + "~")
        query = select(matches.c.key, matches.c.id, matches.c.game).where(starts_so).limit(5)
        found = [Stream(*row) for row in connection.execute(query)]
    if not found:
        raise Refused(_("There is no match with the id {id!r}.", id=prefix))
    if len(found) > 1:
        ids = ", ".join(stream.id for stream in found)
        raise Refused(_("Several ids start with {id!r}: {ids}.", id=prefix, ids=ids))
    return found[0]


def every(connection: Connection) -> list[Stream]:
    """Return all streams, oldest first."""
    query = select(matches.c.key, matches.c.id, matches.c.game).order_by(matches.c.key)
    return [Stream(*row) for row in connection.execute(query)]


def append(
    connection: Connection, stream: Stream, expected: int, commits: Sequence[Commit]
) -> None:
    """Add events to a stream that holds exactly the expected number, or raise Conflict."""
    rows = []
    number = expected
    for time, batch in commits:
        command = number
        for event in batch:
            payload = encode(event)
            rows.append(
                {
                    "match_key": stream.key,
                    "number": number,
                    "command": command,
                    "time": time,
                    "payload": payload,
                    "checksum": event_checksum(stream.id, number, command, time, payload),
                }
            )
            number += 1
    head = {"stream": stream.key, "stream_id": stream.id, "expected": expected, "head": number}
    if _ADVANCE.run(connection, [head]) != 1:
        raise Conflict(_("Another program has changed this match in the meantime."))
    _INSERT_EVENT.run(connection, rows)


def read(connection: Connection, stream: Stream) -> list[Commit]:
    """Return a stream's commands with their times, oldest first. It raises as ``batches`` does."""
    rows, found = _whole(connection, stream)
    times = [time for number, command, time, _payload, _stored in rows if number == command]
    return list(map(Commit, times, found))


def batches(connection: Connection, stream: Stream) -> list[Batch]:
    """Return a stream's commands, oldest first.

    Raises:
        Conflict: The match has been deleted.
        Damaged: An event is missing or is not what was written.
    """
    return _whole(connection, stream)[1]


def read_events(connection: Connection, stream: Stream, first: int, count: int) -> list[Event]:
    """Return up to this many events from a number on. It raises as ``read`` does."""
    version = _version(connection, stream)
    found = [
        event
        for batch in _checked(stream, _rows(connection, stream, first, count), first)
        for event in batch
    ]
    if len(found) < count and first + len(found) < version:
        raise damaged(stream, first + len(found))
    return found


def first_events(connection: Connection, game: str) -> dict[Stream, Started]:
    """Return how each of a game's matches began, oldest first, passing over the damaged ones."""
    decode = decoder(game_named(game))
    query = (
        select(matches.c.key, matches.c.id, *_EVENT_ROW)
        .join_from(matches, events)
        .where(matches.c.game == game, events.c.number == 0)
        .order_by(matches.c.key)
    )
    found = {}
    # An unreadable page ends the list early, rather than keeping a new match from starting.
    with suppress(DBAPIError), connection.execute(query) as rows:
        for key, match_id, *fields, stored in rows:
            if stored == event_checksum(match_id, *fields):
                with suppress(ValueError):
                    found[Stream(key, match_id, game)] = decode(fields[-1])
    return {stream: event for stream, event in found.items() if isinstance(event, Started)}


def intact_beginning(connection: Connection, stream: Stream) -> list[Batch]:
    """Return a stream's commands up to the first event that is missing or damaged."""
    rows: list[_Row] = []
    with suppress(Damaged):
        # One at a time, so that an unreadable page costs only the events from there on.
        while row := _rows(connection, stream, len(rows), 1):
            _checked(stream, row, len(rows))
            rows += row
    return _checked(stream, rows, 0) if rows else []


def is_move(batch: Batch) -> bool:
    """Whether a command was play. Giving a title or a name does not change when a match was."""
    return type(batch[0]) not in (Titled, PlayerNamed)


def last_move_time(connection: Connection, stream: Stream) -> int:
    """Return when a match was last played."""
    decode = decoder(game_named(stream.game))
    query = (
        select(*_EVENT_ROW).where(events.c.match_key == stream.key).order_by(events.c.number.desc())
    )
    with connection.execute(query) as rows:
        for number, command, time, payload, stored in rows:
            if stored != event_checksum(stream.id, number, command, time, payload):
                raise damaged(stream, number)
            if is_move((decode(payload),)):
                return int(time)
    raise damaged(stream, 0)


def remove(connection: Connection, stream: Stream) -> None:
    """Delete a whole match: the one exception to append-only."""
    connection.execute(delete(matches).where(matches.c.key == stream.key))


def damaged(stream: Stream, number: int, cause: str = "") -> DamagedMatch:
    """Return the error for a stream that cannot be trusted from this event on."""
    where = _("Match {id} is damaged at event {number}.", id=stream.id, number=number)
    return DamagedMatch(f"{where} {cause}".rstrip(), stream.id)


def _version(connection: Connection, stream: Stream) -> int:
    version: int | None = connection.scalar(
        _VERSION, {"stream": stream.key, "stream_id": stream.id}
    )
    if version is None:
        raise Conflict(_("This match has been deleted in the meantime."))
    return version


def _whole(connection: Connection, stream: Stream) -> tuple[Sequence[_Row], list[Batch]]:
    version = _version(connection, stream)
    rows = _rows(connection, stream, 0, _NO_LIMIT)
    found = _checked(stream, rows, 0)
    if len(rows) != version:
        raise damaged(stream, len(rows))
    return rows, found


def _rows(connection: Connection, stream: Stream, first: int, limit: int) -> Sequence[_Row]:
    try:
        return connection.execute(
            _EVENTS, {"stream": stream.key, "first": first, "limit": limit}
        ).all()
    except DBAPIError as failure:
        # A page that is beyond reading costs the matches on it, not the list that asked.
        if is_corruption(failure):
            raise damaged(stream, first) from failure
        raise


def _checked(stream: Stream, rows: Sequence[_Row], first: int) -> list[Batch]:
    """Check and decode rows that should be numbered from ``first``, and group them by command."""
    if stream.game not in GAMES:
        raise damaged(stream, 0)
    decode, match_id = decoder(game_named(stream.game)), stream.id
    found: list[Batch] = []
    for due, (number, command, time, payload, stored) in enumerate(rows, first):
        if number != due or stored != event_checksum(match_id, number, command, time, payload):
            raise damaged(stream, due)
        try:
            event = decode(payload)
        except ValueError as unreadable:
            raise damaged(stream, number) from unreadable
        found.append((event,) if command == number or not found else (*found.pop(), event))
    return found
