"""The order in which the matches were played. It holds even if the clock is set back.

A sitting is an unbroken series of moves in one match. Sittings are counted, and each match keeps
the number of its last. A match that was played elsewhere shares the number of the sitting that it
followed. Only among matches with one number does the time decide.
"""

from typing import NamedTuple

from sqlalchemy import Connection, Integer, bindparam, cast, func, select, update

from eventstore.log.streams import IS_STREAM, Stream
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import matches

# No checksum covers the number. Damage to it may cost a match its place, but nothing else.
_NUMBER = func.coalesce(cast(matches.c.sitting, Integer), 0)
_OWN = Prepared(select(_NUMBER).where(IS_STREAM))
_LAST_TWO = Prepared(select(matches.c.key, _NUMBER).order_by(matches.c.sitting.desc()).limit(2))
_OTHERS = select(_NUMBER).where(matches.c.key != bindparam("stream"))
_BEGUN_BEFORE = Prepared(
    _OTHERS.where(matches.c.sitting_began <= bindparam("time"))
    .order_by(matches.c.sitting_began.desc(), matches.c.sitting.desc())
    .limit(1)
)
_BEGUN_SINCE = Prepared(
    _OTHERS.where(
        matches.c.sitting_began > bindparam("time"), matches.c.sitting_began <= bindparam("now")
    )
    .order_by(matches.c.sitting_began, matches.c.sitting)
    .limit(1)
)
_ASSIGN = Prepared(
    update(matches)
    .where(IS_STREAM)
    .values(sitting=bindparam("number"), sitting_began=bindparam("time"))
)


class LastMove(NamedTuple):
    """In which sitting a match was last played, and when. The later of two is the greater."""

    sitting: int
    time: int


def number_of(connection: Connection, stream: Stream) -> int:
    """Return the number of a match's last sitting."""
    rows = _OWN.rows(connection, stream=stream.key, stream_id=stream.id)
    return int(rows[0][0]) if rows else 0


def play_now(connection: Connection, stream: Stream, now: int) -> int:
    """Make a match the one played last, and return its sitting. Within one, nothing is written."""
    rows = _LAST_TWO.rows(connection)
    highest: int = rows[0][1] if rows else 0
    if [key for key, number in rows if number == highest] == [stream.key]:
        return highest
    return _assign(connection, stream, LastMove(highest + 1, now)).sitting


def played_elsewhere(connection: Connection, stream: Stream, time: int, now: int) -> LastMove:
    """Put a match whose last move has been imported behind all that was played since."""
    before = _BEGUN_BEFORE.rows(connection, stream=stream.key, time=time) or [(0,)]
    since = _BEGUN_SINCE.rows(connection, stream=stream.key, time=time, now=now)
    # Where a wrong clock makes these two disagree, the match must not get ahead of either.
    (number,) = min([*before, *since])
    # Further moves never make a match older, whatever the other machine's clock has said.
    own = number_of(connection, stream)
    if own > number:
        return LastMove(own, time)
    return _assign(connection, stream, LastMove(number, time))


def _assign(connection: Connection, stream: Stream, move: LastMove) -> LastMove:
    row = {"stream": stream.key, "stream_id": stream.id, "number": move.sitting, "time": move.time}
    _ASSIGN.run(connection, [row])
    return move
