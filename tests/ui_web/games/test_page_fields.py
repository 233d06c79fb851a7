"""What the page is told beside the view."""

import json
import re
from importlib.resources import files
from pathlib import Path

import pytest

from core.registry.games import game_named
from core.support.language import speaking
from core.turns.match import TurnMatch
from core.turns.timeline import TurnTimeline
from tests.support.journal import ListJournal
from tests.support.madn import B, given, played_out, start, when
from ui_web.games import page_fields, page_kit


def fields(match, seat=None, position=None):
    return page_fields(match, position, seat)["page"]


def hangman(word, letters):
    game, journal = game_named("hangman"), ListJournal()
    match = TurnMatch.start(game, journal, {"word": word}, seed=len(letters), seed_chosen=False)
    match.do_all(f"guess {letter}" for letter in letters)
    return match


def test_only_the_person_in_turn_is_offered_moves_and_only_in_the_present():
    match = when(given(yellow=[B, 19, 38, 43], red=[B, B, B, 2]), 3)
    assert fields(match, "yellow")["moves"] == [
        {"command": "move 19", "label": "Capture Red", "way": [19, 20, 21, 22]},
        {"command": "move 38", "label": "Into the goal", "way": [38, 39, 40, 41]},
    ]
    assert fields(match, "yellow")["stuck"] == {"-1": "move -1", "43": "move 43"}
    for others in (fields(match, "red"), fields(match), fields(match, "yellow", match.length)):
        assert not {"moves", "rolls", "forced"} & others.keys()
    match.hand_over("yellow", "clever")
    assert "moves" not in fields(match, "yellow")


def test_only_a_single_move_is_forced_and_never_a_roll():
    match = start(players=["yellow:human", "red:human"], first="yellow")
    assert fields(match, "yellow")["forced"] is None
    assert fields(when(match, "roll"), "yellow")["forced"] == "move 0"


def test_a_step_is_the_command_that_led_to_the_position():
    match = when(given(yellow=[B, B, B, 25], red=[B, B, B, 2], backward_capture=True), 3, "back 25")
    when(match, 1).rename(title="Sunday")
    steps = [fields(match, position=position)["step"] for position in range(4)]
    assert [step and step["kind"] for step in steps] == [None, "roll", "move", "roll"]
    assert (steps[2]["way"], steps[2]["captured"]) == ([25, 24, 23, 22], "red")
    assert (steps[1]["lapse"], steps[3]["lapse"]["detail"]) == (None, "No 6.")
    assert fields(match)["step"] == steps[3]


def test_a_replay_has_the_last_moves_up_to_its_position():
    match = played_out(start(players=["yellow:human", "red:human"]))
    earlier = [(at, line.text) for at, line in match.move_list() if at <= 50]
    lines = fields(match, position=50)["lines"]
    assert [(line["position"], line["text"]) for line in lines] == earlier[:-7:-1]


def test_the_podium_shows_at_the_first_win_and_at_the_end():
    players = [f"{colour}:human" for colour in ("yellow", "green", "red", "black")]
    match = played_out(start(players=players, head_start=2))
    won = fields(match)["ending"]
    assert (won["won"], len(won["places"]), won["figures"]) == (True, 4, {})
    assert fields(when(match, "roll"))["ending"] is None
    match.end()
    assert fields(match)["ending"]["places"][0] == won["places"][0]
    assert len(fields(match)["ending"]["figures"]) == 4


def test_each_guest_reads_their_own_language():
    match = given(yellow=[B, B, B, 0])
    with speaking("de"):
        assert fields(match)["headline"] == "Gelb ist dran"
    assert fields(match)["headline"] == "Yellow's turn"


def test_a_running_match_is_worded_from_its_last_moves_alone(monkeypatch):
    match = played_out(start(players=["yellow:human", "red:human"]))
    match, walked, backwards = match.fork(match.length - 5), [], TurnTimeline.backwards

    def counted(timeline):
        return (walked.append(moment) or moment for moment in backwards(timeline))

    monkeypatch.setattr(TurnTimeline, "backwards", counted)
    for seat in ("yellow", "red", None):
        fields(match, seat)
    assert 0 < len(walked) < 20 < match.length


@pytest.mark.parametrize("seat", ["guesser", None])
def test_two_words_that_look_alike_so_far_are_told_alike(seat):
    one, other = hangman("Zebra", "exa"), hangman("Mensa", "exa")
    for position in (None, 0, 1, 2, 3):
        assert fields(one, seat, position) == fields(other, seat, position)


def test_two_seeds_are_told_alike():
    one, other = (start(seed=seed, players=["yellow:human", "red:human"]) for seed in (1, 2))
    assert fields(one, "yellow") == fields(other, "yellow")


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_kit_has_exactly_the_words_that_the_scripts_say(language):
    scripts = Path(str(files("ui_web") / "page")).rglob("*.js")
    source = "".join(script.read_text("utf-8") for script in scripts)
    with speaking(language):
        kit = json.loads(json.dumps(page_kit()))
    assert set(re.findall(r'\bsay\("(\w+)"', source)) == kit["words"].keys()
