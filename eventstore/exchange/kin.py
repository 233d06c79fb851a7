"""Which stored matches a file may be of: the one that it came from, and the copies of that."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice

from sqlalchemy import Connection

from core.support.errors import Damaged
from eventstore.exchange.match_file import MatchFile
from eventstore.log import ids, reader, streams
from eventstore.log.history import Commit, is_move
from eventstore.log.streams import Stream


def kin_of(connection: Connection, file: MatchFile) -> dict[Stream, Sequence[Commit]]:
    """Return the readable matches that share a file's origin, the one with its id first.

    An equal beginning does not show that: all matches with one chosen seed begin alike, and so do
    all forks of a position.
    """
    family = ids.family(file.id)
    candidates = streams.with_ids(connection, family)
    candidates += streams.begun_at(connection, file.commits[0].time)
    found = {}
    for stream in sorted(set(candidates), key=lambda one: (one.id != family[0], one.key)):
        with suppress(Damaged):
            stored = reader.history(connection, stream).commits
            if stream.id in family:
                related = stored[0].events == file.commits[0].events
            else:
                # Release 1.0.0 gave a copy any new id, but kept its times.
                related = _opening(stored) == _opening(file.commits)
            if related:
                found[stream] = stored
    return found


def free_id(connection: Connection, file: MatchFile) -> str:
    """Return the id for a new copy of a file's match: its own, or else one of its family."""
    family = ids.family(file.id)
    taken = {stream.id for stream in streams.with_ids(connection, family)}
    return next((one for one in family if one not in taken), None) or ids.new_id()


def _opening(commits: Sequence[Commit]) -> list[Commit]:
    """Return the start and the first move, with their times."""
    return list(islice((commit for commit in commits if is_move(commit.events)), 2))
