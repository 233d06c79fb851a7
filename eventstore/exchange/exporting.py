"""Writes a stored match to a file, once the rules agree with it."""

from pathlib import Path

from core.engine.audit import IllegalEvent
from core.registry.matches import audit
from core.support.progress import Progress
from eventstore.exchange.match_file import MatchFile, encode_match
from eventstore.log import reader, streams
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import translate_errors
from eventstore.userdata.output import output_to
from eventstore.userdata.targets import check_export_target


def export_match(database: Database, match_id: str, target: Path, progress: Progress) -> None:
    """Write a match's file, which appears under its name only once it is complete."""
    check_export_target(target, database.path)
    with database.reading() as connection:
        stream = streams.find(connection, match_id)
        history = reader.history(connection, stream)
    try:
        results = audit(history.game, history.batches, progress).stated_results
    except IllegalEvent as illegal:
        raise streams.damaged(stream, illegal.number, str(illegal)) from illegal
    with translate_errors(str(target)), output_to(target) as partial:
        partial.write_bytes(
            encode_match(MatchFile(history.game, stream.id, results, history.commits))
        )
