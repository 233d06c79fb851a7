"""Creating and migrating the database, and leaving alone what is not ours."""

import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import migrations
from core.support.errors import Damaged, StorageError
from eventstore.sqlite import schema
from eventstore.sqlite.database import Database
from eventstore.sqlite.migration import SCRIPTS, upgrade
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.store import output, program, rows, running, sql, tamper

pytestmark = pytest.mark.first_start

RECREATE_MATCHES = """
    with op.batch_alter_table(
        "matches", recreate="always", table_kwargs={"sqlite_autoincrement": True}
    ) as table:
        table.add_column(sa.Column("note", sa.Text))
"""
WAIT_TO_BE_KILLED = """
    # More than the page cache holds, so that the file itself is half changed.
    op.execute("CREATE TABLE ballast AS SELECT zeroblob(4000000) AS filling")
    print("halfway", flush=True)
    input()
"""


def scripts_with(tmp_path, body):
    """Return a copy of the migrations with one more, the revision "next"."""
    scripts = tmp_path / "100% of the scripts"
    shutil.copytree(SCRIPTS, scripts, dirs_exist_ok=True)
    (scripts / "versions" / "next.py").write_text(
        "import sqlalchemy as sa\nfrom alembic import op\n"
        f"revision, down_revision = 'next', {migrations.HEAD!r}\ndef upgrade():{body}"
    )
    return scripts


def migrate(folder, scripts):
    with closing(Database(folder / DATABASE_FILE)) as database:
        upgrade(database, scripts=scripts, head="next")


def revision(folder):
    return sql(folder, "SELECT version_num FROM alembic_version")[0][0]


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_head_constant_is_alembics_head():
    assert ScriptDirectory(str(SCRIPTS)).get_heads() == [migrations.HEAD]


def test_the_schema_module_equals_what_the_migrations_build(box, folder):
    with closing(Database(folder / DATABASE_FILE)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    # Alembic compares neither primary keys nor SQLite's own table options.
    for name, table in schema.metadata.tables.items():
        ((created,),) = sql(folder, "SELECT sql FROM sqlite_master WHERE name = ?", name)
        key = sql(folder, "SELECT name FROM pragma_table_info(?) WHERE pk ORDER BY pk", name)
        assert key == [(column.name,) for column in table.primary_key]
        assert ("AUTOINCREMENT" in created) == table.dialect_options["sqlite"]["autoincrement"]
        assert ("WITHOUT ROWID" not in created) == table.dialect_options["sqlite"]["with_rowid"]


def test_opening_a_current_database_neither_imports_alembic_nor_writes(box, folder):
    before = files(folder)
    source = "EventStore(folder).matches(); print('alembic' in sys.modules)"
    assert output(program(folder, source)) == "False"
    assert files(folder) == before


def test_threads_create_databases_side_by_side(tmp_path):
    def create(number):
        with closing(EventStore(tmp_path / str(number))) as box:
            return running(box, 1).length

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(create, range(8))) == [1] * 8


def test_a_batch_migration_of_matches_keeps_every_event_and_the_triggers(box, folder, tmp_path):
    match = running(box)
    before = rows(folder, "events", "listings")
    migrate(folder, scripts_with(tmp_path, RECREATE_MATCHES))
    assert (revision(folder), rows(folder, *before)) == ("next", before)
    assert box.load(match.id).state == match.state
    with pytest.raises(sqlite3.IntegrityError, match="append-only"):
        sql(folder, "DELETE FROM events")
    box.delete(match.id)
    assert sql(folder, "SELECT * FROM events") == []


def test_a_migration_is_preceded_by_a_backup_that_opens(box, folder, tmp_path):
    match = running(box)
    migrate(folder, scripts_with(tmp_path, RECREATE_MATCHES))
    shutil.copy(folder / "spielkiste.before-next.db", tmp_path / DATABASE_FILE)
    with closing(EventStore(tmp_path)) as restored:
        assert restored.load(match.id).state == match.state


def test_a_killed_migration_is_finished_by_the_next_start(box, folder, tmp_path):
    running(box)
    box.close()
    before, size = rows(folder, "events"), (folder / DATABASE_FILE).stat().st_size
    scripts = scripts_with(tmp_path, RECREATE_MATCHES + WAIT_TO_BE_KILLED)
    source = f"""
        from eventstore.sqlite.database import Database
        from eventstore.sqlite.migration import upgrade
        upgrade(Database(folder / "spielkiste.db"), pathlib.Path({str(scripts)!r}), "next")
    """
    with program(folder, source) as process:
        assert process.stdout.readline() == "halfway\n"
        process.kill()
    assert (folder / DATABASE_FILE).stat().st_size > size

    migrate(folder, scripts_with(tmp_path, RECREATE_MATCHES))
    assert (revision(folder), rows(folder, "events")) == ("next", before)
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]


def test_a_migration_that_orphans_events_is_rolled_back(box, folder, tmp_path):
    match = running(box)
    with pytest.raises(Damaged, match="could not be upgraded"):
        migrate(folder, scripts_with(tmp_path, " op.execute('DELETE FROM matches')"))
    assert (revision(folder), box.load(match.id).state) == (migrations.HEAD, match.state)


def test_one_damaged_match_does_not_hold_up_a_migration(box, folder, tmp_path):
    damaged, sound = running(box), running(box)
    tamper(folder, damaged, "UPDATE events SET match_key = 65 WHERE number = 3")
    migrate(folder, scripts_with(tmp_path, RECREATE_MATCHES))
    assert (revision(folder), box.load(sound.id).state) == ("next", sound.state)


def test_a_database_from_a_newer_release_is_refused_untouched(box, folder, tmp_path):
    running(box)
    migrate(folder, scripts_with(tmp_path, RECREATE_MATCHES))
    before = files(folder)
    with pytest.raises(StorageError, match="newer Spielkiste"):
        EventStore(folder)
    assert files(folder) == before


@pytest.mark.parametrize(
    "statements",
    [
        ["CREATE TABLE recipes (name)"],
        ["PRAGMA application_id=7"],
        ["PRAGMA journal_mode=WAL", "CREATE TABLE matches (id)"],
        ["CREATE TABLE alembic_version AS SELECT '0001' AS version_num"],
    ],
)
def test_another_programs_database_is_refused_untouched(tmp_path, statements):
    for statement in statements:
        sql(tmp_path, statement)
    before = files(tmp_path)
    with pytest.raises(Damaged, match="not a Spielkiste database"):
        EventStore(tmp_path)
    assert files(tmp_path) == before


@pytest.mark.parametrize("content", [b"x", b"hello\n", b"milk, eggs\n" * 999, bytes(4096)], ids=len)
def test_a_file_that_is_no_database_is_refused_untouched(tmp_path, content):
    (tmp_path / DATABASE_FILE).write_bytes(content)
    with pytest.raises(Damaged, match="not a Spielkiste database"):
        EventStore(tmp_path)
    assert files(tmp_path) == {DATABASE_FILE: content}


def test_a_database_that_was_cut_short_is_refused_untouched(box, folder):
    running(box)
    content = (folder / DATABASE_FILE).read_bytes()[:10_000]
    (folder / DATABASE_FILE).write_bytes(content)
    with pytest.raises(Damaged, match="is damaged"):
        EventStore(folder)
    assert files(folder) == {DATABASE_FILE: content}


def test_an_empty_file_becomes_a_database(tmp_path):
    (tmp_path / DATABASE_FILE).touch()
    with closing(EventStore(tmp_path)) as box:
        assert running(box).length == 10
