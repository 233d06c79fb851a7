"""Appends events to a stream, which is the only way that it ever changes."""

from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, insert, update

from core.engine.codec import encode
from core.support.errors import Conflict
from core.support.language import _
from eventstore.log.history import Commit
from eventstore.log.streams import IS_STREAM, Stream
from eventstore.sqlite.checksum import event_checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import events, matches

_ADVANCE = Prepared(
    update(matches)
    .where(IS_STREAM, matches.c.version == bindparam("expected"))
    .values(version=bindparam("head"))
)
_INSERT_EVENT = Prepared(insert(events))


def append(
    connection: Connection, stream: Stream, expected: int, commits: Sequence[Commit]
) -> None:
    """Add events to a stream that holds exactly the expected number, or raise Conflict."""
    rows = []
    number = expected
    for time, batch in commits:
        batch_start = number
        for event in batch:
            payload = encode(event)
            rows.append(
                {
                    "match_key": stream.key,
                    "number": number,
                    "batch_start": batch_start,
                    "time": time,
                    "payload": payload,
                    "checksum": event_checksum(stream.id, number, batch_start, time, payload),
                }
            )
            number += 1
    head = {"stream": stream.key, "stream_id": stream.id, "expected": expected, "head": number}
    if _ADVANCE.run(connection, [head]) != 1:
        raise Conflict(_("Another program has changed this match in the meantime."))
    _INSERT_EVENT.run(connection, rows)
