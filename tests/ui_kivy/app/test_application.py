"""The keys that work everywhere, and what the window is opened for."""

from unittest.mock import Mock

import pytest

from tests.support.playing import begin
from ui_kivy.app.intent import Replay, Resume, Start
from ui_kivy.madn.play.screen import PlayScreen
from ui_kivy.replay.screen import ReplayScreen
from ui_kivy.screens.rules import RulesScreen


@pytest.mark.parametrize("page", ["new madn", "matches", "league", "settings", "help"])
def test_escape_leads_home_and_no_further(ui, page):
    home = ui.front
    ui.tap(page)
    assert ui.front is not home
    ui.press("escape", "escape")
    assert ui.app.stack.layers == [home]


def test_f1_shows_the_rules_and_escape_returns_to_the_match(ui):
    match = begin(ui)
    ui.press("f1")
    assert isinstance(ui.front, RulesScreen)
    ui.press("escape")
    assert ui.front.match is match


def test_ctrl_q_quits_but_q_and_the_german_at_sign_do_not(ui):
    ui.app.navigator.quit = Mock()
    ui.press("q", "ctrl+alt+q")
    ui.app.navigator.quit.assert_not_called()
    ui.press("ctrl+q")
    ui.app.navigator.quit.assert_called_once()


def test_the_window_opens_on_the_match_that_was_asked_for(launch):
    match_id = launch(Start("madn", {})).front.match.id
    assert launch(Start("madn", {})).front.match.id != match_id
    for intent, screen in ((Resume, PlayScreen), (Replay, ReplayScreen)):
        front = launch(intent(match_id)).front
        assert (type(front), front.match.id) == (screen, match_id)
