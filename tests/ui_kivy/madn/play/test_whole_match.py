"""Whole matches from the home screen to the ranking, with one kind of input alone."""

import pytest

from tests.support.playing import settle
from ui_kivy.madn.ending.screen import EndingScreen
from ui_kivy.toolkit.audio.synth import FANFARE

PRESETS = ["short", pytest.param("classic", marks=pytest.mark.slow)]


@pytest.fixture(autouse=True)
def _same_dice_every_time(monkeypatch):
    # A chosen seed would keep the match out of the high scores.
    monkeypatch.setattr("eventstore.store.secrets.randbits", lambda _bits: 3)


@pytest.mark.parametrize("preset", PRESETS)
def test_taps_alone_lead_to_the_ranking_a_rematch_and_the_league(ui, preset):
    ui.tap("new madn", preset)
    ui.choose("count", 2)
    ui.choose("kind 1", "human")
    for seat, letter in enumerate("ab"):
        ui.tap(f"name {seat}", "new", f"key {letter}", "done")
    ui.tap("start")
    screen, match = ui.front, ui.front.match
    while not match.over:
        state, length = match.state, match.length
        if state.moves:
            ui.tap_at(screen.board.origin_of(state.player.colour, state.moves[-1]))
        else:
            ui.tap("die")
        assert match.length == length + 1
        settle(ui)
    assert isinstance(ui.front, EndingScreen)
    assert ui.heard.count(FANFARE) == 1

    ui.tap("rematch")
    assert ui.front.match.id != match.id
    assert ui.front.match.state.players == match.state.players
    ui.tap("menu", "home", "league")
    winner = match.state.players[match.state.done[0]].name
    assert ui.front.selected.person.name == winner


@pytest.mark.parametrize("preset", PRESETS)
def test_keys_alone_lead_to_the_ranking_and_home(ui, preset):
    ui.press("enter")
    ui.tab_to(preset)
    ui.press("enter")
    ui.tab_to("count")
    ui.press("left", "left")
    ui.tab_to("start")
    ui.press("enter")
    match = ui.front.match
    assert len(match.state.players) == 2
    while not match.over:
        length = match.length
        ui.press("space")
        assert match.length == length + 1
        settle(ui)
    assert isinstance(ui.front, EndingScreen)
    ui.tab_to("home")
    ui.press("enter")
    assert ui.app.stack.layers == [ui.front]
