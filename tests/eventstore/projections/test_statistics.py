"""Statistics are projections: they follow every match that ends, is renamed or is deleted."""

import sqlite3
from contextlib import closing

import pytest

from core.madn.tally import COMPUTERS, is_within_chance
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE


@pytest.fixture
def box(tmp_path):
    with closing(EventStore(tmp_path)) as opened:
        yield opened


def capture_and_win(box, red="red:random"):
    position = {"yellow": [35, 41, 42, 43], "red": [-1, -1, 0, 18]}
    players = ["yellow:human:Oma", red]
    match = box.new(
        "madn", {"players": players, "position": position, "turn": "yellow", "dice": "manual"}
    )
    for command in ("roll 3", "move 35", "roll 1", "move 0", "roll 2", "move 38"):
        match.do(command)
    return match


def word(box, name, letters):
    match = box.new("hangman", {"word": "Ei", "name": name})
    for letter in letters:
        match.do(f"guess {letter}")
    return match


def test_madn_counts_wins_captures_and_faces_for_each_name(box):
    capture_and_win(box)
    capture_and_win(box)
    assert box.names_with_statistics("madn") == [COMPUTERS, "Oma"]
    oma = {"matches": 2, "wins": 2, "captures": 2, "face 3": 2, "face 2": 2}
    assert box.statistics("madn", "Oma").total == oma
    assert box.statistics("madn", COMPUTERS).total == {"matches": 2, "captured": 2, "face 1": 2}


def test_what_a_computer_does_on_a_seat_that_was_handed_over_counts_for_the_computers(box):
    position = {"yellow": [35, 41, 42, 43], "red": [-1, -1, 0, 18]}
    players = ["yellow:human:Oma", "red:human:Opa"]
    options = {"players": players, "position": position, "turn": "yellow", "dice": "manual"}
    match = box.new("madn", options)
    for command in ("roll 3", "move 35", "roll 1", "move 0"):
        match.do(command)
    match.hand_over("yellow", "clever")
    match.do("roll 2")
    match.do("move 38")
    assert box.statistics("madn", "Oma").total == {"matches": 1, "captures": 1, "face 3": 1}
    assert box.statistics("madn", COMPUTERS).total == {"matches": 1, "wins": 1, "face 2": 1}


def test_unfinished_matches_and_forks_count_for_nothing(box):
    source = word(box, "Ida", "e")
    source.fork(1).do("guess i")
    assert box.names_with_statistics("hangman") == []


def test_a_new_name_takes_the_figures_along_and_a_deletion_takes_them_away(box):
    first, second = word(box, "Ida", "xei"), word(box, "Ida", "abcdfg")
    first.rename(name="Ole")
    assert box.statistics("hangman", "Ole").total == {"matches": 1, "wins": 1}
    assert box.statistics("hangman", "Ida").total == {"matches": 1}
    box.delete(second.id)
    assert box.names_with_statistics("hangman") == ["Ole"]


def test_centipede_keeps_the_scores_in_order_and_the_shots(box):
    runs = [box.new("centipede", {"name": "Ida"}, seed=1) for _ in range(2)]
    for run, ticks in zip(runs, (400, 100), strict=True):
        run.do("keys fire")
        run.advance(ticks)
        run.end()
    record = box.statistics("centipede", "Ida")
    assert [tally["score"] for tally in record.recent] == [run.state.score for run in runs]
    assert record.total["ticks"] == 500
    assert (
        0 < record.total["hits"] <= record.total["shots"] == sum(r.state.shots_fired for r in runs)
    )


@pytest.mark.parametrize("table", ["totals", "tallies"])
def test_a_damaged_row_is_derived_again(box, tmp_path, table):
    capture_and_win(box)
    before = box.statistics("madn", "Oma")
    with closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as raw, raw:
        column = "counts" if table == "totals" else "shares"
        raw.execute(f"UPDATE {table} SET {column} = CAST('{{\"wins\":9}}' AS BLOB)")
    assert box.statistics("madn", "Oma") == before


def test_the_die_is_judged_by_how_often_a_fair_one_would_be_as_uneven():
    assert is_within_chance([100] * 6)
    # Chi-squared is 14.58 here and 15.68 below, on either side of one in a hundred.
    assert is_within_chance([127, 73, 100, 100, 100, 100])
    assert not is_within_chance([128, 72, 100, 100, 100, 100])
