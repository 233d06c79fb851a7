"""Background jobs save the run; the game never gets more than a second ahead of it."""

import threading
from unittest.mock import Mock

import pytest
from sqlalchemy import Engine, event

from core.support.errors import StorageError
from eventstore.journal.sql import SqlJournal
from eventstore.store import EventStore
from tests.support.centipede_window import TICK, count_down, doomed, frames, is_paused, start
from ui_kivy.centipede.play.game_over import GameOverDialog


@pytest.fixture
def full_disk(monkeypatch):
    """Return a function that makes every write fail until ``monkeypatch.undo``."""
    failing = Mock(side_effect=StorageError("The disk is full."))
    return lambda: monkeypatch.setattr(SqlJournal, "append", failing)


def test_the_drawing_thread_does_not_touch_the_database_while_playing(ui):
    run = start(ui)
    threads = set()

    def note(*_details):
        threads.add(threading.current_thread())

    event.listen(Engine, "begin", note)
    try:
        ui.key_down("space")
        frames(ui, 150, 5 * TICK)
        ui.press("escape", "escape")
        count_down(ui)
        frames(ui, 40)
    finally:
        event.remove(Engine, "begin", note)
    assert run.length == 790
    assert {thread.name for thread in threads} == {"job"}


def test_a_slow_disk_holds_the_game_within_a_second_until_it_has_caught_up(ui, monkeypatch):
    run = start(ui)
    ready, append = threading.Event(), SqlJournal.append
    monkeypatch.setattr(SqlJournal, "append", lambda *write: ready.wait() and append(*write))
    try:
        ui.wait(3, TICK)
        assert (run.length, ui.app.store.load(run.id).length) == (60, 0)
    finally:
        ready.set()
    assert ui.front.countdown > 0
    count_down(ui)
    frames(ui, 30)
    assert run.length == ui.app.store.load(run.id).length == 90


def test_a_failing_store_pauses_and_says_so_and_nothing_is_lost(ui, full_disk, monkeypatch):
    run = start(ui)
    full_disk()
    frames(ui, 100)
    assert "The disk is full." in ui.front.content
    assert run.length == 30
    ui.tap("dismiss", "continue")
    frames(ui, 3)
    assert ui.front.title == "The game cannot be saved"
    monkeypatch.undo()
    ui.tap("dismiss", "continue")
    count_down(ui)
    frames(ui, 30)
    assert run.length == 60
    assert ui.app.store.load(run.id).state == run.state


def test_a_game_over_that_cannot_be_saved_can_be_left(ui, full_disk):
    start(ui, doomed(ui))
    full_disk()
    frames(ui, 15)
    ui.tap("dismiss", "home")
    assert "could not be saved" in ui.toast
    assert ui.app.store.high_scores("centipede", "normal") == []


def test_a_game_over_counts_once_the_store_has_recovered(ui, full_disk, monkeypatch):
    run = start(ui, doomed(ui))
    full_disk()
    frames(ui, 15)
    monkeypatch.undo()
    ui.tap("dismiss", "continue")
    frames(ui, 10, 0.5)
    assert isinstance(ui.front, GameOverDialog)
    assert [score.match for score in ui.app.store.high_scores("centipede", "normal")] == [run.id]


def test_after_a_conflict_the_other_programs_run_is_the_one_to_resume(ui, tmp_path):
    run = start(ui)
    store = EventStore(tmp_path)
    other = store.load(run.id)
    other.do("keys left")
    other.advance(90)
    store.close()
    frames(ui, 40)
    assert ui.front.title == "That did not work"
    ui.tap("dismiss", "new centipede", "resume")
    assert is_paused(ui)
    assert ui.app.stack.layers[1].match.length == 90
    assert ui.app.stack.layers[1].match.state.x == other.state.x
