"""Failures end in a calm dialog, never in a traceback."""

from unittest.mock import Mock

import pytest

from core.support.errors import Refused, StorageError
from core.turns.match import TurnMatch
from eventstore.userdata.folder import LOG_FILE
from tests.support.playing import begin, labels
from ui_kivy.screens.settings import SettingsScreen


@pytest.mark.parametrize("kind", ["human", "random"])
def test_an_unexpected_error_is_logged_and_the_match_is_still_there(
    launch, monkeypatch, tmp_path, kind
):
    ui = launch(caught=True)
    match = begin(ui, players=[f"yellow:{kind}", "red:human"])
    with monkeypatch.context() as patch:
        patch.setattr(TurnMatch, "do", Mock(side_effect=ValueError("odd")))
        ui.tap("die")
        ui.wait(2)
    assert ui.front.title == "Something went wrong"
    assert "ValueError: odd" in (tmp_path / LOG_FILE).read_text(encoding="utf-8")
    ui.tap("dismiss", "resume 0")
    assert ui.front.match.id == match.id


@pytest.mark.parametrize("error", [Refused("It is gone."), StorageError("It is gone.")])
def test_a_screen_that_cannot_be_built_gives_way_to_the_reason(ui, monkeypatch, error):
    monkeypatch.setattr(SettingsScreen, "build", Mock(side_effect=error))
    ui.tap("settings")
    assert "It is gone." in (ui.toast, *labels(ui))
    assert not any(isinstance(layer, SettingsScreen) for layer in ui.app.stack.layers)
