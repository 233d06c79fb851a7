"""``spielkiste analyse``."""

import json
import re

import pytest


@pytest.fixture
def blunder(box):
    """A match in which Ada overlooks the capture that would have saved her."""
    position = {"yellow": [5, 17, 42, 43], "red": [39, 41, 42, 43]}
    players = ["yellow:human:Ada", "red:human"]
    match = box.new("madn", players=players, dice="manual", position=position, turn="yellow")
    for command in ("roll 2", "move 5", "roll 1", "move 39"):
        match.do(command)
    return match


def test_the_json_has_chances_players_and_mistakes(cli, blunder):
    code, out, _err = cli("analyse", blunder.id, "--json")
    found = json.loads(out)
    assert (code, len(found["chances"])) == (0, blunder.length + 1)
    assert found["chances"][-1] == {"yellow": 0, "red": 1}
    yellow, red = found["players"]["yellow"], found["players"]["red"]
    assert min(yellow["luck"], yellow["loss"], red["luck"]) > 0 == red["loss"]
    mistake = {"at": 1, "played": "move 5", "best": "move 17", "loss": yellow["loss"]}
    assert found["mistakes"] == [mistake]


def test_the_text_names_the_turning_point_and_the_better_move(cli, blunder):
    out = cli("analyse", blunder.id).out
    assert "Red wins" in out
    assert "17 -> 19, capturing Red" in out


def test_a_match_without_a_move_has_no_mistakes(cli, box):
    code, out, _err = cli("analyse", box.new("madn").id)
    assert (code, out.count("50 %")) == (0, 2)
    assert "Nobody made a mistake" in out


@pytest.mark.parametrize("game", ["hangman", "centipede"])
def test_other_games_are_refused(cli, box, game):
    code, out, err = cli("analyse", box.new(game).id)
    assert (code, out) == (1, "")
    assert "Only MÄDN matches" in err


@pytest.mark.parametrize(("bot", "needed"), [("clever", False), ("strong", True)])
def test_only_the_model_loads_numpy(process, bot, needed):
    line = f"simulate madn --bots {bot},random --games 1 --seed 1"
    code, _out, err = process(*line.split(), PYTHONPROFILEIMPORTTIME="1")
    assert (code, "numpy" in err) == (0, needed)


def test_a_team_has_one_chance_and_one_person_on_both_colours_one_row(cli, box):
    home = [40, 41, 42, 43]
    match = box.new(
        "madn",
        players=["yellow:human:Ada", "green:human:Ben", "red:human:Ada", "black:human:Cem"],
        position={"yellow": home, "green": [39, 41, 42, 43], "red": [5, 27, 42, 43], "black": home},
        turn="yellow",
        teams=True,
        dice="manual",
    )
    for command in ("roll 2", "move 5", "roll 1", "move 39"):
        match.do(command)
    found = json.loads(cli("analyse", match.id, "--json").out)
    assert found["chances"][-1] == {"yellow": 0, "green": 1, "red": 0, "black": 1}
    out = cli("analyse", match.id).out
    assert re.findall(r"^\s*(\w+) +(\d+) %", out, re.MULTILINE) == [
        ("Ada", "0"),
        ("Ben", "100"),
        ("Cem", "100"),
    ]
    assert "Ben & Cem: " in out
    assert "Red 27 -> 29, capturing Ben" in out
