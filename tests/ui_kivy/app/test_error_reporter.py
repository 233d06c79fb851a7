"""The way on after an error that concerns the whole database."""

import pytest

from core.registry.games import GAMES
from eventstore.userdata.folder import DATABASE_FILE
from tests.support.playing import labels
from ui_kivy.screens.failure import FailureScreen
from ui_kivy.screens.home import HomeScreen

FIRST_MOVE = {"madn": ["die"], "hangman": ["letter e"], "centipede": []}


@pytest.mark.parametrize("game", GAMES)
def test_a_replaced_database_is_named_and_opened_again(launch, tmp_path, game):
    ui = launch(caught=True)
    ui.app.store_handle.backup.result()
    earlier = ui.app.store.new("madn", {})
    ui.app.store.back_up(tmp_path / "older")
    options = {"players": ["yellow:human", "red:human"]} if game == "madn" else {}
    ui.app.navigator.play(ui.app.store.new(game, options))
    ui.wait(0.2 if game == "centipede" else 2)
    (tmp_path / DATABASE_FILE).write_bytes((tmp_path / "older").read_bytes())
    ui.tap(*FIRST_MOVE[game])
    ui.wait_until(lambda: isinstance(ui.front, FailureScreen))
    assert any("was replaced" in label for label in labels(ui))
    ui.tap("again")
    assert type(ui.front) is HomeScreen
    assert [row.id for row in ui.app.store.matches()] == [earlier.id]
