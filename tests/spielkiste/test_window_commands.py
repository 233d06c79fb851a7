"""What the window is opened for, and what is refused before it opens."""

import pytest

from tests.support.clock import set_clock
from ui_kivy.app.intent import Replay, Resume, SetUp, Start


def test_no_command_opens_the_window_and_leaves_the_store_to_it(cli, windows, folder):
    assert cli().code == 0
    assert windows == [(folder, None)]
    assert list(folder.iterdir()) == []


def test_data_dir_overrides_the_environment_and_may_be_relative(
    cli, windows, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    cli("--data-dir", "here")
    assert windows == [(tmp_path / "here", None)]


def test_play_with_players_leaves_storing_the_match_to_the_window(cli, windows, folder):
    players = ["--player", "yellow:human:A:B", "--player", "red:clever"]
    assert cli("play", "madn", *players, "--rule", "three_rolls=off", "--seed", "0").code == 0
    options = {"players": ["yellow:human:A:B", "red:clever"], "three_rolls": False}
    assert windows == [(folder, Start("madn", options, 0))]
    assert cli("list", "--json").out == "[]\n"


def test_play_without_players_carries_its_options_to_the_set_up(cli, windows, folder):
    cli("play", "madn", "--rule", "barriers=on", "--dice", "manual", "--seed", "5")
    assert windows == [(folder, SetUp("madn", {"barriers": True, "dice": "manual"}, 5))]


def test_resume_takes_the_unfinished_match_played_last(cli, windows, folder, box):
    older = box.new("madn")
    box.new("madn")
    older.do("roll")
    box.new("madn").end()
    cli("resume")
    assert windows == [(folder, Resume(older.id))]


def test_resume_is_not_misled_by_a_clock_that_was_ahead(cli, windows, folder, box, monkeypatch):
    set_clock(monkeypatch, 2040)
    box.new("madn")
    set_clock(monkeypatch, 2020)
    latest = box.new("hangman")
    cli("resume")
    assert windows == [(folder, Resume(latest.id))]


@pytest.mark.parametrize(("command", "intent"), [("resume", Resume), ("replay", Replay)])
def test_a_prefix_stands_for_the_id(cli, windows, folder, box, command, intent):
    match = box.new("madn")
    cli(command, match.id[:2])
    assert windows == [(folder, intent(match.id))]


def test_resuming_a_finished_match_points_to_its_replay(cli, windows, box):
    match = box.new("madn")
    match.end()
    code, _out, err = cli("resume", match.id)
    assert (code, windows) == (1, [])
    assert f"spielkiste replay {match.id}" in err


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("resume", 1, "no unfinished match"),
        ("resume zzz", 1, "'zzz'"),
        ("replay zzz", 1, "'zzz'"),
        ("play madn --player yellow:human", 1, "2 to 6 players"),
        ("play madn --player yellow:human --player green:human", 1, "empty colour"),
        ("play madn --player yellow:human --player red:cat", 1, "'cat'"),
        ("play madn --rule dice=on", 2, "no house rule 'dice'"),
        ("play madn --rule barriers", 2, "barriers=on"),
        ("play madn --dice loaded", 2, "loaded"),
        (f"play madn --seed {1 << 256}", 2, "256 bits"),
        ("play [/chess]", 2, "[/chess]"),
        ("--lang fr", 2, "fr"),
        ("replay", 2, "ID"),
    ],
)
def test_a_mistake_is_named_before_any_window_opens(cli, windows, line, code, cause):
    outcome = cli(*line.split())
    assert (outcome.code, outcome.out, windows) == (code, "", [])
    assert cause in outcome.err
