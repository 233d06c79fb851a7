"""Failures end in a calm dialog, never in a traceback."""

from unittest.mock import Mock

import pytest

from core.turns.match import TurnMatch
from eventstore.userdata.folder import DATABASE_FILE, LOG_FILE
from tests.support.playing import begin, labels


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


def test_a_foreign_database_is_named_and_can_be_tried_again(launch, tmp_path):
    (tmp_path / DATABASE_FILE).write_bytes(b"shopping list\n" * 100)
    ui = launch()
    assert any("not a Spielkiste database" in label for label in labels(ui))
    (tmp_path / DATABASE_FILE).unlink()
    ui.tap("again", "new madn", "start")
    assert (ui.application.failure, ui.app.store.count()) == (None, 1)


def test_a_folder_that_cannot_be_made_is_named(launch, tmp_path):
    (tmp_path / "file").touch()
    ui = launch(folder=tmp_path / "file" / "data")
    ui.tap("again")
    assert any(str(tmp_path / "file" / "data") in label for label in labels(ui))
