"""Failures end in a calm dialog, never in a traceback."""

from unittest.mock import Mock

import pytest

from core.turns.match import TurnMatch
from eventstore.userdata.folder import LOG_FILE
from tests.support.playing import begin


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
