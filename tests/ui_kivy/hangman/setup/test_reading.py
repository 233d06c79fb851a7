"""A long list is read once, as a job that can be cancelled."""

import os
import threading
import time
from types import SimpleNamespace

import pytest

from core.hangman.reader import word_list
from core.support.recent import Recent
from eventstore.userdata import files
from tests.support.window import Window
from ui_kivy.app.intent import Start
from ui_kivy.hangman.play.screen import PlayScreen
from ui_kivy.hangman.setup.preferences import Preferences
from ui_kivy.hangman.setup.reading import SMALL_FILE, ReadingDialog
from ui_kivy.hangman.setup.screen import SetupScreen


@pytest.fixture
def long_list(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "time", SimpleNamespace(time=lambda: time.time() + 60))
    path = tmp_path / "long.txt"
    path.write_text("Otter\n" * SMALL_FILE, encoding="utf-8")
    return path


@pytest.fixture
def parsing(monkeypatch):
    """Note each parsing's thread. ``forget`` stands for a new start of the program."""
    threads, parse = [], word_list.parse_word_list

    def noting(*arguments):
        threads.append(threading.current_thread().name)
        return parse(*arguments)

    def forget():
        monkeypatch.setattr(word_list, "_parsed", Recent(3))

    forget()
    monkeypatch.setattr(word_list, "parse_word_list", noting)
    return SimpleNamespace(threads=threads, forget=forget)


def drop(ui, *paths):
    for path in paths:
        Window.dispatch("on_drop_file", os.fsencode(path), 0, 0)


def wait_for_reading(ui):
    assert isinstance(ui.front, ReadingDialog)
    ui.wait_until(lambda: not isinstance(ui.front, ReadingDialog))


def test_a_dropped_list_is_read_in_a_job_and_then_starts_at_once(ui, long_list, parsing):
    drop(ui, long_list)
    wait_for_reading(ui)
    ui.tap("use")
    ui.tap("start")
    assert ui.front.match.state.chosen.word == "Otter"
    assert parsing.threads == ["job"]


def test_starting_reads_a_changed_list_in_a_job(ui, long_list, parsing):
    drop(ui, long_list)
    wait_for_reading(ui)
    ui.tap("use")
    long_list.write_text("Wiesel\n" * SMALL_FILE, encoding="utf-8")
    ui.tap("start")
    wait_for_reading(ui)
    assert ui.front.match.state.chosen.word == "Wiesel"
    assert parsing.threads == ["job", "job"]


def test_the_next_word_reads_a_list_only_if_it_has_changed(ui, long_list, parsing):
    def win_and_go_on():
        ui.type(ui.front.match.state.letters)
        ui.wait(1)
        ui.tap("next")

    drop(ui, long_list)
    wait_for_reading(ui)
    ui.tap("use")
    ui.tap("start")
    win_and_go_on()
    assert parsing.threads == ["job"]
    long_list.write_text("Wiesel\n" * SMALL_FILE, encoding="utf-8")
    win_and_go_on()
    wait_for_reading(ui)
    assert ui.front.match.state.chosen.word == "Wiesel"
    assert parsing.threads == ["job", "job"]


def test_a_start_from_the_command_line_reads_in_a_job(launch, long_list, parsing):
    ui = launch(Start("hangman", {"words": str(long_list)}))
    ui.wait_until(lambda: isinstance(ui.front, PlayScreen))
    assert parsing.threads == ["job"]


def test_cancelling_starts_nothing(ui, long_list, parsing):
    drop(ui, long_list)
    wait_for_reading(ui)
    ui.tap("use")
    parsing.forget()
    ui.tap("start")
    ui.press("escape")
    ui.wait_until(lambda: not ui.app.jobs.busy)
    ui.wait(1)
    assert isinstance(ui.front, SetupScreen)
    assert ui.app.store.count() == 0


def test_a_long_file_without_words_is_refused_with_the_cause(ui, long_list, parsing):
    long_list.write_text("1\n" * SMALL_FILE, encoding="utf-8")
    drop(ui, long_list)
    wait_for_reading(ui)
    assert "no word in it" in str(ui.front.outcome)
    assert parsing.threads == ["job"]


def test_lists_that_are_dropped_together_are_all_added(ui, long_list, parsing):
    short = long_list.with_name("short.txt")
    short.write_text("Ei", encoding="utf-8")
    drop(ui, long_list, short)
    wait_for_reading(ui)
    ui.tap("use", "use")
    assert Preferences.of(ui.app).files == [str(short), str(long_list)]
