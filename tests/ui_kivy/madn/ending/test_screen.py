"""The ending: what it shows, and where its buttons lead."""

from datetime import timedelta

import pytest

from core.league.lineup import Exclusion
from tests.support import league
from tests.support.madn import played_out
from tests.support.playing import begin, labels, roll, stored
from tests.support.store import sql
from ui_kivy.madn.ending.podium import duration_text
from ui_kivy.madn.ending.question import how_it_counts
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.madn.play.screen import PlayScreen
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.toolkit.audio.synth import FANFARE
from ui_kivy.toolkit.widgets.confetti import Confetti

HOME_BUT_ONE = [39, 41, 42, 43]


def shown(ui, match):
    ui.app.navigator.play(match, resumed=True)
    assert isinstance(ui.front, EndingScreen)
    return match


@pytest.mark.parametrize("calm", [False, True])
def test_a_win_is_cheered_once_and_a_moment_leads_to_the_replay_and_back(ui, calm):
    ui.app.settings.reduced_motion = calm
    match = begin(ui, yellow=[33, 41, 42, 43], red=HOME_BUT_ONE)
    roll(ui, 6)
    roll(ui, 1)
    ending = ui.front
    assert any(isinstance(child, Confetti) for child in ending.children) is not calm
    ui.tab_to("moment 0")
    ui.press("enter")
    assert (type(ui.front), ui.front.position) == (ReplayScreen, match.length - 2)
    ui.wait(3)
    assert ui.front.position == match.length - 2 * calm
    ui.press("escape")
    assert (ui.front, ui.heard.count(FANFARE)) == (ending, 1)


def test_the_league_shows_each_persons_gain_and_new_points(ui, redrawn):
    league.won(ui.app.store, "Oma", "Leni")
    league.won(ui.app.store, "Leni", "Oma")
    league.won(ui.app.store, "Papa", "Mama")
    match = league.won(ui.app.store, "Leni", "Papa", "Opa")
    match.end()
    shown(ui, match)
    lines = redrawn()
    rows = lines[lines.index("Now on top") - 2 :]
    assert "Leni wins!" in lines
    assert rows[:5] == ["1.", "Leni", "Now on top", "+0.67", "now +0.67"]
    assert rows[5:10] == ["2.", "Papa", "Down 1 place", "−0.33", "now +0.17"]
    assert rows[10:15] == ["4.", "Opa", "New in the table", "−0.33", "now −0.33"]
    ui.tap("points")
    assert "+0.75 for a win" in ui.front.content


def test_a_merged_name_is_shown_as_the_person_is_known_today(ui, redrawn):
    match = league.won(ui.app.store, "Omi", "Leni")
    ui.app.store.people.rename("Omi", "Oma")
    shown(ui, match)
    assert "Oma wins!" in redrawn()
    assert not [line for line in redrawn() if "Omi" in line]


@pytest.mark.parametrize(
    ("names", "seed", "won", "answer"),
    [
        (("Oma", "Leni", "Papa"), None, False, "Without a winner, this match does not count"),
        (("Oma", "Leni", "Papa"), 5, True, "does not count for the league: it is a copy"),
        (("Oma", "Leni", "Papa"), None, True, "This match counts for the league."),
        (("Oma", None, None), None, True, "as rivals. The win still counts in the statistics."),
    ],
)
def test_ending_early_says_whether_the_match_counts(ui, names, seed, won, answer):
    match = league.table(ui.app.store, *names, seed=seed)
    if won:
        league.bring_home(match)
    ui.app.navigator.play(match, resumed=True)
    ui.tap("menu", "end")
    assert answer in ui.front.content
    ui.tap("confirm")
    assert any(answer in label for label in labels(ui)) is ("match counts for" not in answer)


def test_the_others_play_on_or_end_the_match(ui, redrawn):
    position = {"yellow": [47, 49, 50, 51], "blue": [-1, -1, 3, 20], "green": [-1, 5, 50, 51]}
    players = [f"{colour}:human" for colour in position]
    options = {"players": players, "dice": "manual", "position": position, "turn": "yellow"}
    for button, front, over in (("play on", PlayScreen, False), ("end", EndingScreen, True)):
        match = ui.app.store.new("madn", options)
        ui.app.navigator.play(match)
        roll(ui, 1)
        assert redrawn().count("playing on") == 2
        ui.tap(button)
        assert (type(ui.front), stored(ui, match).over) == (front, over)
    assert "playing on" not in redrawn()


def test_a_rematch_has_the_same_ways_to_play_and_the_corrected_names(ui):
    match = league.won(ui.app.store, "Oma", "Lnei", "Oma", "Papa", teams=True)
    match.correct_seat("green", "Leni")
    shown(ui, match)
    ui.tap("rematch")
    setup = ui.front.match.state.table.setup
    assert [player.name for player in setup.players] == ["Oma", "Leni", "Oma", "Papa"]
    assert (setup.teams, setup.head_start, ui.front.match.length) == (True, (2, 2, 2, 2), 0)


def test_the_replay_of_a_finished_match_leads_to_its_ending_without_piling_up(ui):
    ui.app.navigator.replay(league.won(ui.app.store, "Oma", "Leni"))
    ui.tap("ending", "replay", "ending")
    assert [type(layer) for layer in ui.app.stack.layers[1:]] == [EndingScreen]
    assert FANFARE not in ui.heard


@pytest.mark.parametrize(
    ("seconds", "words"), [(20, "under 1 min"), (2290, "38 min"), (3590, "1 h 0 min")]
)
def test_a_duration_is_rounded_to_minutes(seconds, words):
    assert duration_text(timedelta(seconds=seconds)) == words


def test_a_computers_win_is_promised_to_nobodys_statistics(ui):
    match = played_out(ui.app.store.new("madn", {"players": ["yellow:clever", "red:clever"]}))
    assert how_it_counts(match.state, Exclusion.NO_RIVALS) == Exclusion.NO_RIVALS.value


def test_the_list_leads_to_the_ending_where_a_correction_moves_the_win(ui, redrawn):
    match = league.won(ui.app.store, "Oma", "Leni")
    ui.app.navigator.show_matches(match.id)
    ui.tap("ending")
    ending = ui.front
    ui.tap("correct", "name yellow")
    ui.type("Opa")
    ui.press("enter")
    ui.tap("done")
    assert (ui.front, "Opa wins!" in redrawn()) == (ending, True)
    assert ending.aftermath.league.people == ["Opa", "Leni"]


def test_a_win_during_a_rebuild_of_the_league_still_gets_its_ending(ui, redrawn):
    begin(ui, yellow=HOME_BUT_ONE)
    sql(ui.app.folder, "UPDATE projection_versions SET version = 0 WHERE name = 'league'")
    ui.press("1")
    ui.wait_until(lambda: isinstance(ui.front, EndingScreen))
    assert "Oma wins!" in redrawn()
    assert ui.heard.count(FANFARE) == 1


def test_a_newcomer_who_gets_ahead_makes_nobody_fall(ui, redrawn):
    league.won(ui.app.store, "Oma", "Leni")
    shown(ui, league.won(ui.app.store, "Papa", "Leni"))
    assert "Now in place 3" in redrawn()


def test_the_figures_and_the_dice_can_be_reached_in_the_smallest_window(ui, redrawn):
    ui.resize(800, 480)
    shown(ui, league.won(ui.app.store, "Oma", "Leni"))
    ui.tap("figures")
    assert {"Sixes", "Captures", "Oma", "Leni"} <= set(redrawn())
    ui.tap("dice")
    assert "Dice so far" in labels(ui)


@pytest.mark.parametrize("key", ["space", "enter"])
def test_a_hand_on_its_way_to_the_die_does_not_wipe_the_podium_away(ui, key):
    begin(ui, yellow=HOME_BUT_ONE)
    ui.press("1")
    ui.wait_until(lambda: isinstance(ui.front, EndingScreen))
    ending = ui.front
    ui.wait(1)
    ui.press(key)
    for event in ("down", "up"):
        ui.mouse(event, ending.controls[-1].rect.centre)
    for _drum in range(6):
        ui.wait(0.6)
        ui.press(key)
    assert ui.front is ending
    ui.wait(1)
    ui.press(key)
    assert ui.front is not ending
