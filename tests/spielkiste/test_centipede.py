"""Centipede through the public API and the command line."""

import json

import pytest

import spielkiste
from tests.support.centipede_rules import fly
from tests.support.store import program
from ui_kivy.app.intent import SetUp


@pytest.fixture
def lost(box):
    match = box.new("centipede", difficulty="hard", name="Zoë")
    match.advance(10**6)
    return match


def test_a_new_run(box):
    match = box.new("centipede")
    view = match.view()
    assert (len(view.pop("centipedes")[0]), len(view.pop("mushrooms"))) == (12, 46)
    assert view == {
        **{"game": "centipede", "over": False, "tick": 0, "score": 0, "lives": 3, "level": 1},
        **{"invulnerable": False, "player": [124, 252], "shots": []},
        **{"spider": None, "flea": None, "scorpion": None},
    }
    assert (match.options, match.length) == ({"difficulty": "normal", "name": "Player"}, 0)


def test_closing_the_box_stores_the_last_ticks_and_input_of_runs_and_forks():
    with spielkiste.open_box() as box:
        match = fly(box.new("centipede"), 47)
        fork = match.fork(11)
        fork.advance(3)
        match.advance(2)
        match.do("aim 0 0")
    with spielkiste.open_box() as box:
        resumed = box.load(match.id)
        assert (resumed.view(), box.load(fork.id).view()) == (match.view(), fork.view())
        resumed.advance(1)
        assert resumed.view()["player"] != match.view()["player"]


def test_loading_sees_the_ticks_that_were_not_stored_yet(box):
    match = fly(box.new("centipede"), 47)
    assert box.load(match.id).view() == match.view()


def test_a_run_with_unstored_ticks_that_lost_a_conflict_stops_nothing_else():
    with spielkiste.open_box() as box:
        loser = box.new("centipede")
        winner = box.load(loser.id)
        loser.advance(5)
        winner.advance(60)
        assert box.load(loser.id).length == 60
        with pytest.raises(spielkiste.Conflict):
            loser.advance(30)
        assert loser.length == 60


def test_ticks_that_could_not_be_stored_for_a_load_are_stored_at_the_close(monkeypatch):
    def fail(*_arguments):
        raise spielkiste.StorageError("The disk is full.")

    with spielkiste.open_box() as box:
        match = box.new("centipede")
        match.advance(5)
        with monkeypatch.context() as patch:
            patch.setattr("eventstore.journal.sql.SqlJournal.append", fail)
            with pytest.raises(spielkiste.StorageError):
                box.load(match.id)
    with spielkiste.open_box() as box:
        assert box.load(match.id).length == 5


def test_a_killed_program_loses_at_most_a_second(folder):
    source = """
        import spielkiste
        match = spielkiste.open_box(folder).new("centipede", seed=1)
        while match.length < 344:
            match.do(match.suggest("autopilot"))
            match.advance(2)
        print(match.id, flush=True)
        input()
    """
    with program(folder, source) as playing:
        match_id = playing.stdout.readline().strip()
        playing.kill()
    with spielkiste.open_box(folder) as box:
        left = box.load(match_id)
        assert 344 - 60 <= left.length <= 344
        assert left.view() == fly(box.new("centipede", seed=1), left.length).view()


@pytest.mark.parametrize(
    ("line", "options", "seed"),
    [
        ("", {}, None),
        ("--difficulty hard --name A --seed 4", {"difficulty": "hard", "name": "A"}, 4),
    ],
)
def test_play_opens_the_start_screen(cli, windows, folder, line, options, seed):
    assert cli("play", "centipede", *line.split()).code == 0
    assert windows == [(folder, SetUp("centipede", options, seed))]


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("play centipede --difficulty brutal", 2, "brutal"),
        (f"play centipede --name {'x' * 41}", 1, "40 characters"),
        ("scores centipede --difficulty brutal", 1, "brutal"),
    ],
)
def test_a_mistake_is_named(cli, windows, line, code, cause):
    outcome = cli(*line.split())
    assert (outcome.code, windows) == (code, [])
    assert cause in outcome.err


def test_show_prints_the_story_or_any_ticks_view(cli, lost):
    assert json.loads(cli("show", lost.id, "--at", "77", "--json").out) == lost.view(at=77)
    text = cli("show", lost.id).out
    assert all(words in text for words in ("Zoë (Hard)", "Life lost: 2 left", "Game over"))
    assert "Game over" not in cli("show", lost.id, "--at", "77").out


def test_scores_are_listed_by_difficulty(cli, lost):
    (row,) = json.loads(cli("scores", "centipede", "--difficulty", "hard", "--json").out)
    expected = {
        "name": "Zoë",
        "score": lost.view()["score"],
        "match": lost.id,
        "difficulty": "hard",
    }
    assert row.items() >= expected.items()
    assert cli("scores", "centipede", "--difficulty", "easy", "--json").out == "[]\n"
    assert "Schwer" in cli("--lang", "de", "scores", "centipede").out


def test_list_counts_a_runs_length_in_ticks(cli, box, lost):
    box.new("madn")
    (row,) = json.loads(cli("list", "--game", "centipede", "--json").out)
    assert (row["id"], row["over"], row["length"]) == (lost.id, True, lost.view()["tick"])
    assert "Zoë, Hard" in cli("list").out
