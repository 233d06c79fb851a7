"""Matches to fill a box with, and ways to reach its file from outside."""

import sqlite3
import subprocess
import sys
import textwrap
from contextlib import closing
from pathlib import Path
from string import ascii_lowercase

from eventstore.projections import projector
from eventstore.userdata.folder import DATABASE_FILE

ROOT = Path(__file__).parents[2]
PROJECTIONS = ("listings", "results", "standings")
DERIVED_TABLES = [table.name for one in projector.PROJECTIONS for table in one.tables]


def running(box, commands=10):
    """Return a stored match after some commands."""
    match = box.new("madn", {})
    for _ in range(commands):
        match.do(match.suggest("random"))
    return match


def won(box, name, seed=None, kind="human", **options):
    """Return a stored match that this name has won from the opening on, with a real die."""
    players = [f"yellow:{kind}:{name}", "red:random"]
    match = box.new("madn", {"players": players, "dice": "manual", **options}, seed)
    while not match.over:
        match.do(_one_yellow_piece_at_a_time(match))
    return match


def word(box, name, wins=True):
    """Return a stored match of Hangman that this name has won or lost."""
    match = box.new("hangman", {"name": name, "list": "en"})
    right = dict.fromkeys(match.state.letters)
    wrong = [letter for letter in ascii_lowercase if letter not in right][:6]
    match.do_all(f"guess {letter}" for letter in (right if wins else wrong))
    return match


def _one_yellow_piece_at_a_time(match):
    state = match.state
    if state.phase == "move":
        return match.suggest("clever")
    if state.turn != 0:
        return "roll 1"
    front = max(position for position in state.pieces[0] if position < 40)
    goal = 43 - sum(position >= 40 for position in state.pieces[0])
    if front < 0:
        return "roll 6"
    return f"roll {goal - front if goal - front <= 5 else min(5, 39 - front)}"


def sql(folder, statement, *parameters):
    """Run one statement on the database file, as another program would, and return its rows."""
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def tamper(folder, match, statement):
    """Run a statement on a match's events, as damage would: with no trigger in the way."""
    for (trigger,) in sql(folder, "SELECT name FROM sqlite_master WHERE type = 'trigger'"):
        sql(folder, f"DROP TRIGGER {trigger}")
    sql(folder, f"{statement} AND match_key = (SELECT key FROM matches WHERE id = ?)", match.id)


def rows(folder, *tables):
    """Return the whole content of these tables."""
    return {table: sorted(sql(folder, f"SELECT * FROM {table}")) for table in tables}


def steps(box, act):
    """Return how many instructions SQLite carries out for an act, which is given the box."""
    counted, driver = [], box._database._driver
    driver.set_progress_handler(lambda: counted.append(1), 1)
    act(box)
    driver.set_progress_handler(None, 1)
    return len(counted)


def program(folder, source):
    """Start Python on some source, with ``folder`` and ``EventStore`` defined, and text pipes."""
    prelude = "import sys, pathlib\nfrom eventstore.store import EventStore\n"
    prelude += "folder = pathlib.Path(sys.argv[1])\n"
    return subprocess.Popen(
        [sys.executable, "-c", prelude + textwrap.dedent(source), str(folder)],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def output(process):
    """Wait for a program to succeed, and return what it printed."""
    try:
        printed, _ = process.communicate(timeout=120)
    finally:
        process.kill()
    assert process.returncode == 0
    return printed.strip()
