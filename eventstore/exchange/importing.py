"""Takes a match file into the store, once the rules agree with it."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core.engine.audit import IllegalEvent
from core.engine.events import Batch
from core.engine.journal import Summary
from core.registry.matches import audit
from core.support.errors import Conflict, Refused
from core.support.language import _
from core.support.progress import Progress
from eventstore.exchange.kin import free_id, kin_of
from eventstore.exchange.match_file import BadLine, MatchFile, at_line, read_match_file
from eventstore.log import reader, sittings, streams, writer
from eventstore.log.history import Commit, is_move
from eventstore.projections import projector
from eventstore.projections.projection import Folded
from eventstore.sqlite.database import Database
from eventstore.sqlite.schema import stored_now


class Imported(NamedTuple):
    """The match that holds a file's events, and how many of them were new to the store."""

    id: str
    new_events: int


def import_match(database: Database, path: Path, progress: Progress) -> Imported:
    """Take all of a match file or nothing. A refusal names the file, the line and the cause."""
    try:
        file = read_match_file(path)
        summary = _checked(file, progress)
    except BadLine as refusal:
        raise Refused(f"{path}: {refusal}") from refusal
    try:
        return _merge(database, file, summary, progress)
    except Conflict:
        # Another program has stored some of it meanwhile.
        return _merge(database, file, summary, progress)


def _checked(file: MatchFile, progress: Progress) -> Summary:
    try:
        summary = audit(file.game, _batches(file.commits), progress)
    except IllegalEvent as illegal:
        raise at_line(file.lines[1 + illegal.number], illegal) from illegal
    if list(summary.stated_results) != file.results:
        raise at_line(
            file.lines[0], _("The score that the file states is not what its events give.")
        )
    return summary


def _merge(database: Database, file: MatchFile, summary: Summary, progress: Progress) -> Imported:
    """Store what is new in a sound file. All replaying happens before the write lock is taken."""
    theirs = _moves(file.commits)
    with database.reading() as connection:
        kin = kin_of(connection, file)
    for stream, stored in kin.items():
        if _moves(stored)[: len(theirs)] == theirs:
            return Imported(stream.id, 0)
    known: Sequence[Commit] = []
    new = file.commits
    shorter = (s for s, stored in kin.items() if theirs[: len(_moves(stored))] == _moves(stored))
    if continued := next(shorter, None):
        known = kin[continued]
        moves = [at for at, commit in enumerate(file.commits) if is_move(commit.events)]
        new = file.commits[moves[len(_moves(known)) - 1] + 1 :]
        merged = [*known, *new]
        # Only titles and names can differ, but they shift the numbers of the events after them.
        if _batches(merged) != _batches(file.commits):
            summary = audit(file.game, _batches(merged), progress)
    # The other machine's clock may have been ahead.
    now = stored_now()
    new = [commit if commit.time <= now else commit._replace(time=now) for commit in new]
    with database.writing() as connection:
        if continued is None and kin_of(connection, file) != kin:
            raise Conflict(_("Another program has changed this match in the meantime."))
        stream = continued or streams.create(
            connection, free_id(connection, file), file.game.name, new[0].time
        )
        writer.append(connection, stream, _count(known), new)
        moved_at = reader.last_move(connection, stream, file.game).time
        last_move = sittings.played_elsewhere(connection, stream, moved_at, now)
        projector.update(connection, Folded.appended(connection, stream, summary, last_move))
    return Imported(stream.id, _count(new))


def _count(commits: Sequence[Commit]) -> int:
    return sum(len(commit.events) for commit in commits)


def _batches(commits: Sequence[Commit]) -> list[Batch]:
    return [commit.events for commit in commits]


def _moves(commits: Sequence[Commit]) -> list[Batch]:
    return [commit.events for commit in commits if is_move(commit.events)]
