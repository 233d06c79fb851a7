"""Reads events back from a stream, checking the checksum of each.

The checksum tells the two ways of failing apart. An event that fails it is damaged. One that passes
it and still cannot be decoded was written by a newer release, and is unsupported.
"""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import DBAPIError

from core.engine.codec import decoder, raw_fields
from core.engine.events import Batch, Event, Started
from core.engine.game import Game
from core.registry.games import game_version, is_supported
from core.support.errors import Damaged, DamagedMatch
from eventstore.log import sittings, streams
from eventstore.log.history import Commit, History, is_move
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream, damaged, unsupported
from eventstore.sqlite.checksum import event_checksum
from eventstore.sqlite.errors import is_corruption
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import events, matches

_EVENT_ROW = events.c["number", "batch_start", "time", "payload", "checksum"]
_EVENTS = Prepared(
    select(*_EVENT_ROW)
    .where(events.c.match_key == bindparam("stream"), events.c.number >= bindparam("first"))
    .order_by(events.c.number)
    .limit(bindparam("limit"))
)
_NO_LIMIT = -1
_Row = Sequence[Any]


def game_of(connection: Connection, stream: Stream) -> Game[Any]:
    """Return a stream's game under the rules that its first event names."""
    return _game_named_by(stream, _rows(connection, stream, 0, 1))


def history(connection: Connection, stream: Stream) -> History:
    """Return a whole stream.

    Raises:
        Conflict: The match has been deleted.
        DamagedMatch: An event is missing or is not what was written.
        Unsupported: It needs a newer release.
    """
    version = streams.version(connection, stream)
    rows = _rows(connection, stream, 0, _NO_LIMIT)
    game = _game_named_by(stream, rows)
    found = _all_decoded(stream, game, rows, version)
    times = [time for number, batch_start, time, _payload, _stored in rows if number == batch_start]
    return History(game, list(map(Commit, times, found)), sittings.number_of(connection, stream))


def batches(connection: Connection, stream: Stream, game: Game[Any], first: int = 0) -> list[Batch]:
    """Return a stream's batches from an event number on. It raises as ``history`` does."""
    version = streams.version(connection, stream)
    return _all_decoded(stream, game, _rows(connection, stream, first, _NO_LIMIT), version, first)


def some_events(
    connection: Connection, stream: Stream, game: Game[Any], first: int, count: int
) -> list[Event]:
    """Return up to this many events from a number on. It raises as ``history`` does."""
    version = streams.version(connection, stream)
    rows = _rows(connection, stream, first, count)
    found = [event for batch in _decoded(stream, game, rows, first) for event in batch]
    if len(found) < count and first + len(found) < version:
        raise damaged(stream, first + len(found))
    return found


def first_events(connection: Connection, game: str) -> dict[Stream, Started]:
    """Return how each of a game's matches began, oldest first, passing over the unreadable ones."""
    query = (
        select(matches.c.key, matches.c.id, *_EVENT_ROW)
        .join_from(matches, events)
        .where(matches.c.game == game, events.c.number == 0)
        .order_by(matches.c.key)
    )
    found = {}
    # An unreadable page ends the list early, rather than keeping a new match from starting.
    with suppress(DBAPIError), connection.execute(query) as rows:
        for key, match_id, *row in rows:
            stream = Stream(key, match_id, game)
            with suppress(Damaged):
                ((found[stream],),) = _decoded(stream, _game_named_by(stream, [row]), [row], 0)
    return {stream: event for stream, event in found.items() if isinstance(event, Started)}


def intact_beginning(connection: Connection, stream: Stream, game: Game[Any]) -> list[Batch]:
    """Return a stream's batches up to the first event that is missing or damaged."""
    rows: list[_Row] = []
    with suppress(DamagedMatch):
        # One at a time, so that an unreadable page costs only the events from there on.
        while row := _rows(connection, stream, len(rows), 1):
            _decoded(stream, game, row, len(rows))
            rows += row
    return _decoded(stream, game, rows, 0)


def last_move(connection: Connection, stream: Stream, game: Game[Any]) -> LastMove:
    """Return a match's place in the order of play."""
    query = (
        select(*_EVENT_ROW).where(events.c.match_key == stream.key).order_by(events.c.number.desc())
    )
    with connection.execute(query) as rows:
        for row in rows:
            if is_move(*_decoded(stream, game, [row], row.number)):
                return LastMove(sittings.number_of(connection, stream), row.time)
    raise damaged(stream, 0)


def time_of(connection: Connection, stream: Stream, number: int) -> int:
    """Return when the event with this number was stored."""
    for *fields, stored in _rows(connection, stream, number, 1):
        found, _batch_start, time, _payload = fields
        if found == number and stored == event_checksum(stream.id, *fields):
            return int(time)
    raise damaged(stream, number)


def _rows(connection: Connection, stream: Stream, first: int, limit: int) -> Sequence[_Row]:
    try:
        return _EVENTS.rows(connection, stream=stream.key, first=first, limit=limit)
    except sqlite3.Error as failure:
        # A page that is beyond reading costs the matches on it, not the list that asked.
        if is_corruption(failure):
            raise damaged(stream, first) from failure
        raise


def _game_named_by(stream: Stream, rows: Sequence[_Row]) -> Game[Any]:
    try:
        *fields, stored = rows[0]
        if fields[0] != 0 or stored != event_checksum(stream.id, *fields):
            raise damaged(stream, 0)
        started = raw_fields(fields[-1])
    except (IndexError, ValueError) as missing:
        raise damaged(stream, 0) from missing
    rules = started.get("rules")
    # No checksum covers the game's name in the stream's row, so the event has to bear it out.
    if not started["type"].startswith(f"{stream.game}.") or type(rules) is not int or rules < 1:
        raise damaged(stream, 0)
    if not is_supported(stream.game, rules):
        raise unsupported(stream)
    return game_version(stream.game, rules)


def _all_decoded(
    stream: Stream, game: Game[Any], rows: Sequence[_Row], version: int, first: int = 0
) -> list[Batch]:
    found = _decoded(stream, game, rows, first)
    if first + len(rows) != version:
        raise damaged(stream, first + len(rows))
    return found


def _decoded(stream: Stream, game: Game[Any], rows: Sequence[_Row], first: int) -> list[Batch]:
    """Check and decode rows that should be numbered from ``first``, and group them into batches."""
    decode, match_id = decoder(game.rules), stream.id
    found: list[Batch] = []
    for due, (number, batch_start, time, payload, stored) in enumerate(rows, first):
        if number != due or stored != event_checksum(match_id, number, batch_start, time, payload):
            raise damaged(stream, due)
        try:
            event = decode(payload)
        except ValueError as unknown:
            raise _undecodable(stream, number, payload) from unknown
        found.append((event,) if batch_start == number or not found else (*found.pop(), event))
    return found


def _undecodable(stream: Stream, number: int, payload: bytes) -> Damaged:
    try:
        raw_fields(payload)
    except ValueError:
        return damaged(stream, number)
    return unsupported(stream)
