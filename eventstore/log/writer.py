"""Appends events to a stream, which is the only way that it ever changes."""

from collections.abc import Iterator, Sequence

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


def append(connection: Connection, stream: Stream, expected: int, commits: Sequence[Commit]) -> int:
    """Add events to a stream, and return how many it then holds.

    Raises:
        Conflict: It does not hold exactly the expected number.
    """
    head = expected + sum(len(commit.events) for commit in commits)
    advance = {"stream": stream.key, "stream_id": stream.id, "expected": expected, "head": head}
    if _ADVANCE.run(connection, [advance]) != 1:
        raise Conflict(_("Another program has changed this match in the meantime."))
    _INSERT_EVENT.run(connection, _rows(stream, expected, commits))
    return head


def _rows(stream: Stream, first: int, commits: Sequence[Commit]) -> Iterator[dict[str, object]]:
    batch_start = first
    for time, batch in commits:
        for number, event in enumerate(batch, batch_start):
            payload = encode(event)
            yield {
                "match_key": stream.key,
                "number": number,
                "batch_start": batch_start,
                "time": time,
                "payload": payload,
                "checksum": event_checksum(stream.id, number, batch_start, time, payload),
            }
        batch_start += len(batch)
