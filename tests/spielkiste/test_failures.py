"""Whatever goes wrong ends in a message and an exit code, never in a traceback."""

import os
from unittest.mock import Mock

import pytest

from eventstore.userdata.folder import DATABASE_FILE, LOG_FILE
from tests.support.platforms import draws_off_screen, linux_only
from ui_kivy.app import launch


def test_an_unexpected_error_goes_to_the_log(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=ValueError("odd")))
    code, _out, err = cli("--data-dir", str(tmp_path / "new"))
    log = tmp_path / "new" / LOG_FILE
    assert code == 1
    assert "ValueError: odd" in err
    assert str(log) in err
    assert "Traceback" not in err
    assert "Traceback" in log.read_text(encoding="utf-8")


def test_an_unexpected_error_is_told_even_without_a_log(cli, monkeypatch, folder):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=ValueError("odd")))
    (folder / LOG_FILE).mkdir()
    assert cli() == (1, "", "Something unexpected went wrong: ValueError: odd\n")


def test_ctrl_c_is_a_plain_failure(cli, monkeypatch):
    monkeypatch.setattr(launch, "run_window", Mock(side_effect=KeyboardInterrupt))
    assert cli() == (1, "", "Interrupted.\n")


@linux_only
def test_a_missing_display_is_named_and_no_match_is_stored(process, cli):
    code, _out, err = process("play", "madn", "--player", "yellow:human", "--player", "red:random")
    assert (code, err.count("\n")) == (1, 1)
    assert ("no display" if draws_off_screen() else "cannot be opened") in err
    assert cli("list", "--json").out == "[]\n"


def test_a_foreign_file_is_named_and_left_alone(process, folder):
    (folder / DATABASE_FILE).write_bytes(b"shopping list\n" * 100)
    code, _out, err = process("play", "madn")
    assert (code, err.count("\n")) == (1, 1)
    assert "not a Spielkiste database" in err
    assert (folder / DATABASE_FILE).read_bytes() == b"shopping list\n" * 100


def test_a_folder_that_cannot_be_written_is_named(process, folder):
    # A file in the way stops even root, whom permissions would not.
    (folder / "file").touch()
    code, _out, err = process("--data-dir", str(folder / "file" / "data"), "list")
    assert (code, err.count("\n")) == (1, 1)
    assert str(folder / "file" / "data") in err


def test_delete_without_a_terminal_points_to_yes(process, box):
    match = box.new("madn")
    code, _out, err = process("delete", match.id)
    assert code == 1
    assert "--yes" in err
    assert box.load(match.id).id == match.id


def test_a_reader_that_has_gone_is_no_reason_to_complain(process):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        code, _out, err = process("--version", stdout=pipe)
    assert (code, err) == (1, "")


@pytest.mark.parametrize(
    ("console", "shown"),
    [
        ({"PYTHONIOENCODING": "cp1251"}, "J?rg"),
        pytest.param(
            {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}, "Jörg", marks=linux_only
        ),
    ],
)
def test_a_console_gets_question_marks_for_what_it_lacks_and_the_c_locale_utf8(
    process, box, console, shown
):
    box.new("madn", players=["yellow:human:Jörg", "red:random"])
    code, out, err = process("list", **console)
    assert (code, err) == (0, "")
    assert shown in out


def test_a_pipe_gets_help_and_messages_in_utf8(process):
    assert "MÄDN" in process("play", "--help").out
    assert "Ζωή" in process("show", "Ζωή").err
