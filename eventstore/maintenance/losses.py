"""Tells whether a database has lost anything since its backup, so that the backup must stay.

Events never change, so those in the backup are only compared, inside SQLite. Just the new ones have
their checksums worked out. Nothing is decoded, so a match from a newer release is no loss.
"""

import os
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from core.support.errors import Damaged
from eventstore.sqlite.checksum import checksum, event_checksum
from eventstore.sqlite.database import Database

_FEWER_MATCHES_EVER = """
    SELECT (SELECT total(seq) FROM main.sqlite_sequence)
         < (SELECT total(seq) FROM earlier.sqlite_sequence)
"""
# A match that was deleted on purpose has taken its events with it.
_A_MATCH_WENT_BACK = """
    SELECT 1 FROM earlier.matches AS old LEFT JOIN main.matches AS new USING (key)
    WHERE CASE
        WHEN new.key IS NULL THEN EXISTS (SELECT 1 FROM main.events WHERE match_key = old.key)
        ELSE new.id IS NOT old.id OR new.game IS NOT old.game OR new.version < old.version
    END
"""
_AN_EVENT_DIFFERS = """
    SELECT 1 FROM earlier.events AS old LEFT JOIN main.events AS new USING (match_key, number)
    WHERE (new.command, new.time, new.payload, new.checksum)
        IS NOT (old.command, old.time, old.payload, old.checksum)
        AND old.match_key IN (SELECT key FROM main.matches)
"""
_GROWN_MATCHES = """
    SELECT key, new.id, coalesce(old.version, 0), new.version
    FROM main.matches AS new LEFT JOIN earlier.matches AS old USING (key)
    WHERE new.version IS NOT old.version
"""
_EVENTS_FROM = """
    SELECT number, command, time, payload, checksum FROM main.events
    WHERE match_key = ? AND number >= ?
"""
_PEOPLE_EVER = "SELECT total(seq) FROM {}.sqlite_sequence WHERE name = 'people_events'"
_PEOPLE_EVENTS = "SELECT number, time, payload, checksum FROM {}.people_events"


def has_losses(copy: Path, backup: Path) -> bool:
    """Whether a new copy lacks something that the backup holds, or has damage that it lacks."""
    try:
        with closing(Database(copy)) as database, database.reading() as connection:
            # As bytes, because a path need not be valid text.
            connection.exec_driver_sql("ATTACH CAST(? AS TEXT) AS earlier", (os.fsencode(backup),))
            signs = (_FEWER_MATCHES_EVER, _A_MATCH_WENT_BACK, _AN_EVENT_DIFFERS)
            if any(connection.exec_driver_sql(sign).scalar() for sign in signs):
                return True
            if _has_lost_people(connection):
                return True
            grown = connection.exec_driver_sql(_GROWN_MATCHES).all()
            return not all(_has_grown_soundly(connection, *match) for match in grown)
    except Damaged:
        # What cannot be compared may still hold something.
        return True


def _has_lost_people(connection: Connection) -> bool:
    def stream(schema: str) -> tuple[int, set[tuple[object, ...]]]:
        # A backup from before the migration lacks the table, and has no count for it either.
        count = int(connection.exec_driver_sql(_PEOPLE_EVER.format(schema)).scalar_one())
        rows = connection.exec_driver_sql(_PEOPLE_EVENTS.format(schema)) if count else ()
        return count, {tuple(fields) for *fields, stored in rows if stored == checksum(*fields)}

    (was, old), (count, new) = stream("earlier"), stream("main")
    return not old <= new or len(new - old) != count - was


def _has_grown_soundly(
    connection: Connection, key: int, match_id: str, was: int, version: int
) -> bool:
    sound = 0
    for *fields, stored in connection.exec_driver_sql(_EVENTS_FROM, (key, was)):
        if stored != event_checksum(match_id, *fields):
            return False
        sound += 1
    return was + sound == version
