"""Kills programs at random moments, and checks what they leave behind.

It runs as a program of its own, so that it can fork: a victim then starts with everything imported.
Where there is no fork, each victim is a fresh interpreter.
"""

import json
import multiprocessing
import random
import shutil
import time
from collections import Counter
from contextlib import closing
from itertools import cycle

from core.registry.games import GAMES
from eventstore.sqlite.database import Database
from eventstore.sqlite.migration import SCRIPTS, upgrade
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE
from migrations import HEAD
from tests.support import collection
from tests.support.store import rows, sql

FORKS = "fork" in multiprocessing.get_all_start_methods()
PROCESSES = multiprocessing.get_context("fork" if FORKS else "spawn")
MIGRATION = f"""
import sqlalchemy as sa
from alembic import op
revision, down_revision = "next", {HEAD!r}
def upgrade():
    with op.batch_alter_table(
        "matches", recreate="always", table_kwargs={{"sqlite_autoincrement": True}}
    ) as table:
        table.add_column(sa.Column("note", sa.Text))
    # More than the page cache holds, so that the file itself is half changed.
    op.execute("CREATE TABLE ballast AS SELECT zeroblob(3000000) AS filling")
"""


def play(folder, _shared, acknowledge):
    with closing(EventStore(folder)) as box:
        for game in GAMES:
            match = box.new(game, {})
            for _ in range(6):
                if not match.over:
                    collection.go_on(match, 1)
                    acknowledge((match.id, match.length, match.game.view(match.state)))
            if not match.over:
                match.end()


def check_play(folder, _shared, acknowledged):
    with closing(EventStore(folder)) as box:
        for match_id, (length, view) in {id_: rest for id_, *rest in acknowledged}.items():
            match = box.load(match_id)
            assert match.length >= length
            # What follows may change the last position without adding one: input, or the end.
            assert match.over or match.game.view(match.state_at(length)) == view
        assert box.verify() == []


def take_in(folder, shared, acknowledge):
    with closing(EventStore(folder)) as box:
        for file in sorted(shared.glob("*.spiel")):
            acknowledge(box.import_match(file).id)


def check_take_in(folder, shared, acknowledged):
    whole = json.loads((shared / "versions.json").read_text())
    with closing(EventStore(folder)) as box:
        assert box.verify() == []
    stored = dict(sql(folder, "SELECT id, version FROM matches"))
    assert stored.items() <= whole.items()
    assert set(acknowledged) <= set(stored)


def migrate(folder, shared, _acknowledge):
    with closing(Database(folder / DATABASE_FILE)) as database:
        upgrade(database, scripts=shared / "scripts", head="next")


def check_migrate(folder, shared, _acknowledged):
    migrate(folder, shared, None)
    assert sql(folder, "SELECT version_num FROM alembic_version") == [("next",)]
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
    assert rows(folder, "events", "listings") == rows(shared / "start", "events", "listings")


def prepare(shared):
    shutil.copytree(SCRIPTS, shared / "scripts")
    (shared / "scripts" / "versions" / "next.py").write_text(MIGRATION)
    with closing(EventStore(shared / "start")) as box:
        collection.hangman(box)
    shutil.copytree(shared / "start", shared / "source")
    with closing(EventStore(shared / "source")) as box:
        for match in (collection.madn(box), collection.hangman(box), collection.centipede(box, 60)):
            box.export_match(match.id, shared / f"{match.game.name}.spiel")
    versions = dict(sql(shared / "source", "SELECT id, version FROM matches"))
    (shared / "versions.json").write_text(json.dumps(versions))


def victim(work, folder, shared, pipe):
    pipe.send("begun")
    work(folder, shared, pipe.send)
    pipe.send("done")


def run(work, shared, delay):
    """Let work run on a fresh folder, and kill it after a delay; None lets it finish."""
    folder = shared / "victim"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(shared / "start", folder)
    receiver, sender = PROCESSES.Pipe(duplex=False)
    process = PROCESSES.Process(target=victim, args=(work, folder, shared, sender))
    process.start()
    sender.close()
    receiver.recv()
    begun = time.monotonic()
    process.join(delay)
    assert process.exitcode in (None, 0)
    process.kill()
    process.join()
    seconds, acknowledged = time.monotonic() - begun, []
    with receiver:
        try:
            while True:
                acknowledged.append(receiver.recv())
        except EOFError:
            return folder, acknowledged, seconds


def main(shared, kills):
    """Make this many kills, and print how many hit what."""
    prepare(shared)
    checks = {play: check_play, take_in: check_take_in, migrate: check_migrate}
    seconds = {}
    for work, check in checks.items():
        # The first check warms this process up for its forks.
        for _ in range(2):
            folder, acknowledged, seconds[work] = run(work, shared, None)
            check(folder, shared, acknowledged[:-1])
    picker, counts = random.Random(1), Counter()
    for work, _number in zip(cycle(checks), range(kills)):
        while True:
            delay = picker.uniform(0, seconds[work])
            folder, acknowledged, _seconds = run(work, shared, delay)
            if acknowledged[-1:] != ["done"]:
                break
        counts[work.__name__] += 1
        counts["inside a write"] += (folder / f"{DATABASE_FILE}-journal").exists()
        checks[work](folder, shared, acknowledged)
    print(json.dumps(counts))
