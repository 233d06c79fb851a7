"""Brings a database to the newest schema, and refuses one that is not ours to change."""

import threading
from pathlib import Path

from sqlalchemy import Connection

import migrations
from core.support.errors import Damaged, StorageError
from core.support.language import _
from eventstore.sqlite.database import Database
from eventstore.sqlite.errors import not_our_database, translate_errors
from eventstore.userdata.atomic_write import atomic_write
from eventstore.userdata.database_header import APPLICATION_ID

SCRIPTS = Path(migrations.__file__).parent

# Alembic keeps the running migration in module globals, so threads have to take turns.
_ALEMBIC_LOCK = threading.Lock()


def upgrade(
    database: Database,
    scripts: Path = SCRIPTS,
    head: str = migrations.HEAD,
    *,
    keep_backup: bool = True,
) -> bool:
    """Create or migrate the schema, and return whether there was anything to do.

    All of it happens in one transaction, after a backup, so a kill leaves the old database whole.

    Raises:
        Damaged: The file is not a Spielkiste database.
        StorageError: A newer release wrote it, or it cannot be written.
    """
    with database.reading() as connection:
        revision = _stored_revision(connection, database.location)
    if revision == head:
        return False

    # Alembic takes long to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config()
    config.set_main_option("script_location", str(scripts).replace("%", "%%"))
    if revision is not None:
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        if revision not in known:
            raise StorageError(
                _(
                    "{path} was written by a newer Spielkiste. It was left as it is; "
                    "update Spielkiste to open it.",
                    path=database.location,
                )
            )
        if keep_backup and database.path is not None:
            # In one transaction, or the copy could be of what another program has just migrated.
            with database.reading() as connection:
                if _stored_revision(connection, database.location) == revision:
                    backup = database.path.with_suffix(f".before-{head}.db")
                    with translate_errors(str(backup)), atomic_write(backup) as unfinished:
                        database.write_copy(unfinished)

    # A batch migration drops and recreates a table, which would cascade into every event.
    with _ALEMBIC_LOCK, database.foreign_keys_off(), database.writing(derived=True) as connection:
        # Alembic commits by itself unless SQLAlchemy knows of a transaction.
        connection.begin()
        # Rows that were orphaned before are one match's damage, and must not lock out the rest.
        orphans = _count_orphans(connection)
        # Alembic reads the revision again under the lock, in case another program got here first.
        config.attributes["connection"] = connection
        command.upgrade(config, head)
        connection.exec_driver_sql(f"PRAGMA application_id={APPLICATION_ID}")
        if _count_orphans(connection) > orphans:
            raise Damaged(
                _("{path} could not be upgraded, and was left as it is.", path=database.location)
            )
    return True


def is_empty(database: Database) -> bool:
    """Whether a database has no schema yet."""
    with database.reading() as connection:
        return _stored_revision(connection, database.location) is None


def _count_orphans(connection: Connection) -> int:
    return len(connection.exec_driver_sql("PRAGMA foreign_key_check").all())


def _stored_revision(connection: Connection, location: str) -> str | None:
    owner = connection.exec_driver_sql("PRAGMA application_id").scalar_one()
    if owner == APPLICATION_ID:
        return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if owner or connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar_one():
        raise not_our_database(location)
    return None
