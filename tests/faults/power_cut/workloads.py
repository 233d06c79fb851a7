"""What the program is doing when the power fails.

A workload is a generator. It yields after each step that a user would take as done, with what that
step has stored, in the terms of ``Sight.facts``. A step is at most one change to the matches.
"""

import json
import shutil
from collections.abc import Callable
from contextlib import closing
from pathlib import PurePath
from typing import NamedTuple

from eventstore.maintenance import backups
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE, SETTINGS_FILE
from eventstore.userdata.settings import load_settings, save_settings
from migrations import HEAD
from tests.support import collection
from tests.support.store import ROOT
from tools.release.readings import run_command

DATA = PurePath("home/spielkiste")
STICK = PurePath("stick")
RELEASE = ROOT / "tests" / "compatibility" / "releases" / "1.0.0"


class Workload(NamedTuple):
    """How a watched folder is filled beforehand, and the steps that are recorded in it."""

    prepare: Callable
    steps: Callable


def nothing(_root):
    pass


def a_box(root):
    (root / STICK).mkdir()
    with closing(EventStore(root / DATA)) as box:
        collection.hangman(box)
        # Just short of its first snapshot.
        collection.centipede(box, ticks=280)


def a_damaged_box(root):
    a_box(root)
    backups.back_up_if_due(root / DATA, closing_down=True)
    with (root / DATA / DATABASE_FILE).open("rb+") as database:
        database.write(bytes(100))


def a_backup_of_a_lost_box(root):
    a_box(root)
    backups.back_up_if_due(root / DATA, closing_down=True)
    (root / DATA / DATABASE_FILE).unlink()
    EventStore(root / DATA).close()


def broken_settings(root):
    a_box(root)
    (root / DATA / SETTINGS_FILE).write_text('{"volume": 1')


def the_first_release(root):
    (root / DATA).mkdir(parents=True)
    shutil.copyfile(RELEASE / DATABASE_FILE, root / DATA / DATABASE_FILE)


def first_start(root):
    with closing(EventStore(root / DATA)) as box:
        yield {"revision": HEAD, "rebuilt": True}
        yield _stored(box.new("madn", {}, seed=1))


def play(root):
    with closing(EventStore(root / DATA)) as box:
        run = box.load(box.matches("centipede")[0].id)
        for _ in range(3):
            yield _stored(collection.go_on(run, 1))
        run.end()
        yield _stored(run)

        madn = box.new("madn", {}, seed=1)
        yield _stored(madn)
        for _ in range(6):
            yield _stored(collection.go_on(madn, 1))

        hangman = box.new("hangman", {"word": "Oma"}, seed=1)
        yield _stored(hangman)
        for letter in "oxma":
            hangman.do(f"guess {letter}")
            yield _stored(hangman)

        box.delete(run.id)
        yield {run.id: None}


def take_in(root):
    released = _released_matches()
    for name in ("madn", "centipede-race", "hangman"):
        match_id = run_command(root / DATA, "import", str(RELEASE / f"{name}.spiel")).strip()
        yield {match_id: released[match_id]}


def export(root):
    # The second takes the place of the first.
    for listed in json.loads(run_command(root / DATA, "list", "--json")):
        run_command(root / DATA, "export", listed["id"], str(root / STICK / "sunday.spiel"))
        yield {}


def backup(root):
    for _ in range(2):
        yield _one_more_match(root)
        run_command(root / DATA, "backup", str(root / STICK / "copy.db"))
        yield {}


def automatic_backup(root):
    for _ in range(2):
        yield _one_more_match(root)
        backups.back_up_if_due(root / DATA, closing_down=True)
        yield {}
    # The lost box's backup had to be kept; the first new one was simply replaced.
    assert len(list((root / DATA).glob("spielkiste.backup-*.db"))) == 1


def restore(root):
    backups.set_aside(root / DATA, restore=True)
    yield {"matches": 2}
    yield _one_more_match(root)


def begin_again(root):
    backups.set_aside(root / DATA, restore=False)
    yield {"matches": 0}
    yield from first_start(root)


def settings(root):
    for volume in (10, 20, 30):
        chosen = load_settings(root / DATA)
        chosen.volume = volume
        save_settings(root / DATA, chosen)
        yield {"volume": volume}


def migrate(root):
    with closing(EventStore(root / DATA)) as box:
        yield {"revision": HEAD, **_released_matches()}
        # The first question rebuilds the projections.
        box.matches()
        yield {"rebuilt": True}


def _one_more_match(root):
    with closing(EventStore(root / DATA)) as box:
        return _stored(box.new("madn", {}, seed=1))


def _stored(match):
    return {match.id: [match.length, match.over]}


def _released_matches():
    listed = json.loads((RELEASE / "expected.json").read_text("utf-8"))["list"]
    return {row["id"]: [row["length"], row["over"]] for row in listed}


WORKLOADS = {
    "first start": Workload(nothing, first_start),
    "play": Workload(a_box, play),
    "import": Workload(a_box, take_in),
    "export": Workload(a_box, export),
    "backup": Workload(a_box, backup),
    "automatic backup": Workload(a_backup_of_a_lost_box, automatic_backup),
    "restore": Workload(a_damaged_box, restore),
    "begin again": Workload(a_damaged_box, begin_again),
    "settings": Workload(broken_settings, settings),
    "migration": Workload(the_first_release, migrate),
}
