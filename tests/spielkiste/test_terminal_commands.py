"""The commands that answer in the terminal."""

import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest

from eventstore.userdata.folder import DATABASE_FILE


def listed(cli):
    return [row["id"] for row in json.loads(cli("list", "--json").out)]


def test_list_is_newest_first(cli, box):
    older, newer = box.new("madn"), box.new("madn")
    older.do("roll")
    newer.end()
    rows = json.loads(cli("list", "--game", "madn", "--json").out)
    assert [(row["id"], row["game"], row["over"], row["length"]) for row in rows] == [
        (newer.id, "madn", True, 0),
        (older.id, "madn", False, 1),
    ]
    assert [line.split()[0] for line in cli("list").out.splitlines()] == ["ID", newer.id, older.id]


def test_list_filters_by_person_and_text_and_keeps_its_order(cli, box):
    older = box.new("madn", players=["yellow:human:Jörg", "blue:human", "green:clever:Robo"])
    newer, nameless = box.new("hangman", name="Jörg"), box.new("hangman")
    older.rename(title="Finale")
    older.do("roll")

    def rows(*flags):
        return [(row["id"], row["people"]) for row in json.loads(cli("list", "--json", *flags).out)]

    his = [(newer.id, ["Jörg"]), (older.id, ["Jörg"])]
    assert rows() == [(nameless.id, []), *his]
    assert rows("--person", "Jörg") == rows("--search", "jorg") == his
    assert rows("--person", "Jörg", "--limit", "1") == his[:1]
    assert rows("--person", "Jörg", "--game", "madn") == rows("--search", "FINAL") == his[1:]
    assert rows("--person", "Robo") == []
    assert "with 'Robo'" in cli("list", "--person", "Robo").out
    assert "'Sonntag'" in cli("list", "--search", "Sonntag").out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--person", " "], "cannot be empty"),
        (["--search", "x" * 201], "at most 200"),
        (["--search", "x", "--game", "chess"], "chess"),
    ],
)
def test_list_names_the_cause_of_a_bad_filter(cli, flags, cause):
    assert cause in cli("list", *flags).err


def test_list_and_show_label_copies_and_races(cli, box):
    run = box.new("centipede")
    copy = run.fork(0)
    copy.rename("Sunday")
    race = box.new("centipede", seed=1, ghost=run.id)
    rows = json.loads(cli("list", "--json").out)
    assert [(row["origin"], row["ranks"], row["title"]) for row in rows] == [
        ("race", False, ""),
        ("fork", False, "Sunday"),
        (None, True, ""),
    ]
    headings = [cli("show", match.id).out.splitlines()[0] for match in (race, copy, run)]
    for lines in (cli("list").out.splitlines()[1:], headings):
        assert lines[0].endswith("  (Race, does not count)")
        assert lines[1].endswith("  Sunday (Copy, does not count)")
        assert "(" not in lines[2]


def test_empty_lists_say_so(cli):
    assert cli("list") == (0, "There are no matches yet.\n", "")
    assert cli("scores", "madn") == (0, "There are no high scores yet.\n", "")


def test_a_narrow_terminal_cuts_nothing(cli, box, monkeypatch):
    match = box.new("madn", players=["yellow:human:Anna", "red:random"])
    match.rename("Sunday")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "24")
    out = cli("list").out
    assert all(whole in out for whole in (match.id, "Anna, 1 computer", "Sunday"))
    assert max(map(len, out.splitlines()[-4:])) <= 24


def test_names_and_titles_stay_text(cli, win):
    match = win("[/b]{x}\x1b[2J")
    match.rename("[red]two\nlines")
    for command in (["list"], ["show", match.id], ["scores", "madn"]):
        out = cli(*command).out
        assert "[/b]{x}\ufffd[2J" in out
        assert "\x1b" not in out
    assert "[red]two\ufffdlines" in cli("list").out


def test_show_gives_the_view_at_a_position(cli, box):
    match = box.new("madn", dice="manual")
    for command in ("roll 5", "roll 2", "roll 3", "move 0"):
        match.do(command)
    assert json.loads(cli("show", match.id, "--json").out) == match.view()
    assert json.loads(cli("show", match.id, "--at", "0", "--json").out) == match.view(0)
    earlier = cli("show", match.id, "--at", "2").out
    assert "Position 2 of 4" in earlier
    assert "Yellow starts" in earlier
    assert "clears the start square" not in earlier
    assert "clears the start square" in cli("show", match.id).out
    assert cli("show", match.id, "--at", "5").code == 1


def test_scores_are_best_first_with_the_match_that_set_them(cli, win):
    once, _first, second = win("Ben"), win("Anna"), win("Anna")
    rows = json.loads(cli("scores", "madn", "--json").out)
    assert [(row["name"], row["score"], row["match"]) for row in rows] == [
        ("Anna", 2, second.id),
        ("Ben", 1, once.id),
    ]
    assert cli("scores", "madn").out.splitlines()[1].split()[:3] == ["1.", "Anna", "2"]


@pytest.mark.parametrize(
    ("answer", "deleted"),
    [("y\n", True), ("Ja\n", True), ("n\n", False), ("\n", False), ("", False)],
)
def test_delete_asks_first(cli, box, monkeypatch, answer, deleted):
    match = box.new("madn")
    monkeypatch.setattr(sys, "stdin", io.StringIO(answer))
    code, _out, err = cli("delete", match.id[:3])
    assert match.id in err
    assert (code, listed(cli)) == ((0, []) if deleted else (1, [match.id]))


def test_a_damaged_match_is_listed_and_can_be_deleted(cli, box, folder):
    damaged = box.new("madn")
    with closing(sqlite3.connect(folder / DATABASE_FILE)) as database, database:
        database.execute("DELETE FROM listings")
        database.execute("UPDATE matches SET game = 'm?dn'")
    sound = box.new("madn")
    assert [row["damaged"] for row in json.loads(cli("list", "--json").out)] == [False, True]
    assert "Damaged" in cli("list").out
    assert cli("show", damaged.id).code == 1
    assert cli("delete", damaged.id, "--yes").code == 0
    assert listed(cli) == [sound.id]


def test_simulate_repeats_with_a_seed_and_saves_nothing(cli, folder):
    command = ["simulate", "madn", "--bots", "clever,random", "--games", "8", "--seed", "1"]
    outcome = cli(*command, "--json")
    figures = json.loads(outcome.out)
    assert (figures["games"], len(figures["wins"]), sum(figures["wins"])) == (8, 2, 8)
    assert cli(*command, "--json") == outcome
    assert f"a mean of {figures['rolls'] / 8:.1f} rolls" in cli(*command).out
    assert (outcome.err, list(folder.iterdir())) == ("", [])


def test_simulate_shows_progress_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _code, out, err = cli("simulate", "madn", "--bots", "random,random", "--games", "2", "--json")
    assert "Playing" in err
    assert json.loads(out)["games"] == 2


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("list --game chess", 1, "'chess'"),
        ("scores chess", 1, "'chess'"),
        ("scores madn --difficulty hard", 1, "no difficulty 'hard'"),
        ("show zzz", 1, "'zzz'"),
        ("delete zzz --yes", 1, "'zzz'"),
        ("simulate madn --bots random --games 1", 1, "2 to 6"),
        ("simulate madn --bots random,human --games 1", 1, "no bot 'human'"),
        ("simulate madn --bots random,random --games 0", 2, "--games"),
    ],
)
def test_a_mistake_is_named_on_stderr(cli, line, code, cause):
    outcome = cli(*line.split())
    assert (outcome.code, outcome.out) == (code, "")
    assert cause in outcome.err
