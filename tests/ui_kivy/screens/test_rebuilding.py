"""The window never rebuilds a projection on the drawing thread."""

import shutil
import threading

import pytest

from core.support.errors import StorageError
from eventstore.projections import rebuild
from tests.support.store import sql, won
from tools.release.__main__ import RELEASES
from ui_kivy.app.intent import Resume
from ui_kivy.league.screen import LeagueScreen
from ui_kivy.screens.failure import FailureScreen
from ui_kivy.screens.home import HomeScreen
from ui_kivy.screens.rebuilding import RebuildDialog


class Gate:
    """Holds up every fold for a rebuild until it is opened, and notes the threads."""

    def __init__(self, fold):
        self.open = threading.Event()
        self.threads = set()
        self._fold = fold

    def __call__(self, *arguments):
        """Fold, once the gate is open."""
        self.threads.add(threading.current_thread())
        assert self.open.wait(30)
        return self._fold(*arguments)


@pytest.fixture
def gate(monkeypatch):
    gate = Gate(rebuild.fold)
    monkeypatch.setattr(rebuild, "fold", gate)
    yield gate
    gate.open.set()


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASES / "1.0.0", tmp_path / "released")


def test_an_old_database_is_brought_up_to_date_before_the_match_that_was_asked_for(
    launch, released, gate
):
    query = "SELECT id FROM matches JOIN listings ON key = match_key WHERE NOT over"
    ((match_id,),) = sql(released, f"{query} AND matches.game = 'hangman' LIMIT 1")
    ui = launch(Resume(match_id), released)
    ui.press("escape")
    ui.wait(1)
    assert isinstance(ui.front, RebuildDialog)
    gate.open.set()
    ui.wait_until(lambda: not isinstance(ui.front, RebuildDialog))
    assert ui.front.match.id == match_id
    assert gate.threads
    assert threading.main_thread() not in gate.threads


def test_a_screen_that_meets_a_damaged_row_is_shown_after_the_rebuild(ui, tmp_path, gate):
    won(ui.app.store, "Ida")
    sql(tmp_path, "UPDATE standings SET points = 99")
    ui.tap("league")
    assert isinstance(ui.front, RebuildDialog)
    gate.open.set()
    ui.wait_until(lambda: isinstance(ui.front, LeagueScreen))
    assert [(score.name, score.points) for score in ui.app.store.high_scores("madn")] == [
        ("Ida", 1)
    ]


def test_a_rebuild_that_fails_says_why_and_can_be_tried_again(launch, released, monkeypatch):
    def full(*_arguments, **_options):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(rebuild.versions, "record", full)
        ui = launch(folder=released)
        ui.wait_until(lambda: isinstance(ui.front, FailureScreen))
    assert str(ui.application.failure) == "The disk is full."
    ui.tap("again")
    ui.wait_until(lambda: isinstance(ui.front, HomeScreen))
    assert ui.application.failure is None
