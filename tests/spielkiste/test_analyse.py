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
    assert "1: A piece further ahead was better: it captures Red." in out
    assert "The chances of winning are exact" in out


def test_the_json_has_an_account_that_ends_at_the_last_chance(cli, blunder):
    found = json.loads(cli("analyse", blunder.id, "--json").out)
    parts = ["start", "own_dice", "other_dice", "own_moves", "other_moves"]
    for colour, last in found["chances"][-1].items():
        assert list(found["account"][colour]) == parts
        assert sum(found["account"][colour].values()) == pytest.approx(last, abs=1e-12)
    assert found["account"]["red"]["other_moves"] == pytest.approx(found["mistakes"][0]["loss"])
    assert found["exact_from"] == 0


def test_the_printed_accounts_add_up(cli, blunder):
    rows = re.findall(r"^\w+ +(\d+ %.* \d+) %$", cli("analyse", blunder.id).out, re.MULTILINE)
    red, ada = ([int(figure) for figure in row.replace("%", "").split()] for row in rows)
    assert (sum(red[:5]), red[5], sum(ada[:5]), ada[5]) == (100, 100, 0, 0)


def test_a_match_without_a_move_has_no_mistakes(cli, box):
    code, out, _err = cli("analyse", box.new("madn").id)
    assert (code, out.count("50 %")) == (0, 4)
    assert "Nothing has happened yet" in out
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
    assert re.findall(r"^\s*(\w+) +\d+ %.* (\d+) %$", out, re.MULTILINE) == [
        ("Ben", "100"),
        ("Cem", "100"),
        ("Ada", "0"),
    ]
    assert "Ben & Cem: " in out
    assert "Red 27 -> 29, capturing Ben" in out
