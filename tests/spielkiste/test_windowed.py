"""Started from a menu, the program says in a dialog why it cannot start."""

import sys
from unittest.mock import Mock

import pytest

from eventstore.userdata.folder import LOG_FILE
from spielkiste import windowed
from ui_kivy.app import alert, launch
from ui_kivy.app.errors import ShownError
from ui_kivy.app.intent import OpenFile


@pytest.fixture
def alerts(monkeypatch):
    shown = []
    monkeypatch.setattr(alert, "show", shown.append)
    return shown


def run_without_streams(monkeypatch, *arguments):
    """Start as Windows starts a program that has no console."""
    with monkeypatch.context() as patch:
        for stream in ("stdin", "stdout", "stderr"):
            patch.setattr(sys, stream, None)
        return windowed.main(arguments)


def test_a_good_start_shows_no_dialog(alerts, windows, monkeypatch):
    assert run_without_streams(monkeypatch) == 0
    assert (len(windows), alerts) == (1, [])


def test_a_bare_match_file_is_opened(alerts, windows, monkeypatch, tmp_path):
    file = tmp_path / "Omas Sieg.SPIEL"
    assert run_without_streams(monkeypatch, str(file)) == 0
    assert [intent for _folder, intent in windows] == [OpenFile(file)]


def test_a_window_that_cannot_open_is_explained(alerts, monkeypatch):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=launch.NoDisplayError("No OpenGL.")))
    assert run_without_streams(monkeypatch) == 1
    assert alerts == ["No OpenGL."]


def test_an_unexpected_failure_is_explained_in_the_systems_language(alerts, monkeypatch, folder):
    monkeypatch.setenv("LANGUAGE", "de")
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=ImportError("DLL load failed")))
    assert run_without_streams(monkeypatch) == 1
    (text,) = alerts
    assert "ImportError: DLL load failed" in text
    assert str(folder / LOG_FILE) in text
    assert "unexpected" not in text


def test_a_folder_that_cannot_be_written_is_named(alerts, windows, monkeypatch, folder):
    (folder / "file").touch()
    unusable = str(folder / "file" / "data")
    assert run_without_streams(monkeypatch, "--data-dir", unusable, "play", "madn") == 1
    (text,) = alerts
    assert unusable in text


def test_wrong_usage_is_quoted(alerts, monkeypatch):
    assert run_without_streams(monkeypatch, "--fullscreen") == 2
    assert alerts == ["Spielkiste cannot be started with this: --fullscreen"]


def test_what_the_window_has_shown_is_not_shown_again(alerts, monkeypatch, capsys):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=ShownError("The disk is full.")))
    assert windowed.main([]) == 1
    assert (alerts, capsys.readouterr().err) == ([], "The disk is full.\n")


def test_a_terminal_gets_the_message_instead(alerts, monkeypatch, capsys):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=launch.NoDisplayError("No OpenGL.")))
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert windowed.main([]) == 1
    assert (alerts, capsys.readouterr().err) == ([], "No OpenGL.\n")


@pytest.mark.skipif(sys.platform != "linux", reason="zenity is a Linux desktop's.")
def test_the_desktops_own_dialog_gets_the_text_as_it_is(monkeypatch, tmp_path):
    zenity = tmp_path / "zenity"
    zenity.write_text('#!/bin/sh\nprintf "%s|" "$@" >"$0.arguments"\n')
    zenity.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    alert.show("<Jörg> & $HOME\nfails")
    arguments = (tmp_path / "zenity.arguments").read_text("utf-8").split("|")
    assert {"--no-markup", "--text=<Jörg> & $HOME\nfails"} <= set(arguments)
