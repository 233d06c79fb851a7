"""Short matches, teams and named seats, through the API and the command line."""

import json

import pytest

import spielkiste
from tools.release.readings import run_command


def test_a_name_with_the_present_kind_corrects_a_finished_match(tmp_path):
    with spielkiste.open_box(tmp_path) as box:
        match = box.new("madn", players=["yellow:human:Ana", "red:human:Ana"], head_start=2)
        while not match.over:
            match.do(match.suggest("clever"))
        winner = match.view()["ranking"][0]
        match.seat(winner, "human", "Anna")
        with pytest.raises(spielkiste.Refused, match="over"):
            match.seat(winner, "clever", "Ben")
    scores = json.loads(run_command(tmp_path, "scores", "madn", "--json"))
    assert [(row["name"], row["score"]) for row in scores] == [("Anna", 1)]
    run_command(tmp_path, "verify")
    run_command(tmp_path, "export", match.id, str(tmp_path / "match.spiel"))
    run_command(tmp_path / "other", "import", str(tmp_path / "match.spiel"))


def test_a_name_with_another_kind_seats_someone_new():
    with spielkiste.open_box(memory=True) as box:
        match = box.new("madn")
        match.seat("red", "human", "Oma")
        assert match.options["players"] == ["yellow:human", "red:human:Oma"]


def simulate(folder, *flags):
    bots = ["--bots", "random,random,random,random", "--games", "20", "--seed", "1", "--json"]
    return json.loads(run_command(folder, "simulate", "madn", *bots, *flags))


def test_simulate_gives_a_teams_win_to_both_partners(tmp_path):
    wins = simulate(tmp_path, "--rule", "teams=on", "--head-start", "2")["wins"]
    assert (wins[:2], sum(wins)) == (wins[2:], 40)


def test_one_colours_head_start_goes_on_top_of_everyones(tmp_path):
    each = [f"--head-start={start}" for start in ("yellow=2", "green=2", "red=1", "black=2")]
    assert simulate(tmp_path, "--head-start=red=1", "--head-start=2") == simulate(tmp_path, *each)


@pytest.mark.parametrize(("value", "code"), [("3", 1), ("blue=1", 1), ("red=", 2), ("two", 2)])
def test_a_bad_head_start_fails(tmp_path, value, code):
    with pytest.raises(RuntimeError, match=f"exited with {code}"):
        simulate(tmp_path, "--head-start", value)
