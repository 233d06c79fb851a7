"""Keeps what is left of a damaged match."""

from contextlib import suppress
from itertools import accumulate
from typing import Any

from core.engine.audit import IllegalEvent
from core.engine.events import Batch, ForkPoint, Started
from core.engine.game import Game
from core.registry.matches import audit
from core.support.errors import DamagedMatch, Refused
from core.support.language import _
from core.support.progress import Progress
from eventstore.journal.sql import SqlJournal
from eventstore.log import reader, streams
from eventstore.sqlite.database import Database


def copy_intact_beginning(database: Database, match_id: str, progress: Progress) -> str:
    """Store everything before a match's first damaged event as a fork, and return its id."""
    batches: list[Batch] = []
    with database.reading() as connection:
        stream = streams.find(connection, match_id)
        with suppress(DamagedMatch):
            game = reader.game_of(connection, stream)
            batches = reader.intact_beginning(connection, stream, game)
    batches, length = _legal_beginning(game, batches) if batches else ([], 0)
    if not batches or not isinstance(started := batches[0][0], Started):
        raise Refused(
            _("Nothing of match {id} can be rescued: its very beginning is damaged.", id=stream.id)
        )
    progress(0.5)
    origin = ForkPoint(match=stream.id, position=length)
    batches[0] = (started.model_copy(update={"forked_from": origin}),)
    journal = SqlJournal.empty(database, game)
    journal.append(0, batches, audit(game, batches))
    return journal.id


def _legal_beginning(game: Game[Any], batches: list[Batch]) -> tuple[list[Batch], int]:
    """Return the batches before the first that the rules object to, and where they lead."""
    try:
        return batches, audit(game, batches).length
    except IllegalEvent as illegal:
        ends = accumulate(map(len, batches))
        legal = [batch for batch, end in zip(batches, ends, strict=True) if end <= illegal.number]
        return legal, audit(game, legal).length if legal else 0
