"""The command line with huge arguments, and with streams that cannot be used."""

import io
import os
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from eventstore.userdata.folder import LOG_FILE
from tests.support.platforms import linux_only

LONG = "x" * 20_000
PRINTING = [
    "--help",
    "--version",
    "list",
    "list --json",
    "show {id}",
    "scores madn",
    "analyse {id} --json",
    "verify",
    "delete {id} --yes",
    "words {words}",
    "play hangman --console",
    "simulate madn --bots random,random --games 1",
]


@pytest.fixture
def words(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Otter\nR2D2\n", encoding="utf-8")
    return path


@pytest.fixture(params=PRINTING)
def printing(request, box, words):
    return [part.format(id=box.new("madn").id, words=words) for part in request.param.split()]


@pytest.fixture
def full():
    with Path("/dev/full").open("w", encoding="utf-8") as device:
        yield device


@linux_only
def test_a_full_output_is_named(cli, printing, full):
    with redirect_stdout(full):
        code, _out, err = cli(*printing)
    assert code == 1
    assert err.endswith("The output cannot be written: No space left on device.\n")


def test_a_closed_output_is_named(cli, printing):
    with redirect_stdout(None):
        code, _out, err = cli(*printing)
    assert code == 1
    assert err.endswith("The output cannot be written: it is closed.\n")


def test_a_reader_that_has_gone_gets_no_message(cli, printing):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w", encoding="utf-8") as pipe, redirect_stdout(pipe):
        code, _out, err = cli(*printing)
    assert code == 1
    assert [line for line in err.splitlines() if "R2D2" not in line] == []


@linux_only
def test_python_adds_no_complaint_of_its_own_as_it_exits(process, full):
    code, _out, err = process("list", stdout=full)
    assert (code, err) == (1, "The output cannot be written: No space left on device.\n")


def test_a_command_that_prints_nothing_needs_no_output(cli, windows):
    with redirect_stdout(None):
        assert cli("play", "madn").code == 0
    assert len(windows) == 1


@linux_only
@pytest.mark.parametrize("closed", [True, False])
def test_an_unusable_stderr_changes_neither_results_nor_exit_codes(cli, words, full, closed):
    with redirect_stderr(None if closed else full):
        assert cli("words", str(words))[:2] == (0, "Otter\n")
        assert cli("nonsense")[:2] == (2, "")


def test_an_input_that_cannot_be_read_ends_the_console_game(cli, monkeypatch, words):
    with io.TextIOWrapper(io.FileIO(os.open(words, os.O_WRONLY)), encoding="utf-8") as unreadable:
        monkeypatch.setattr(sys, "stdin", unreadable)
        code, out, err = cli("play", "hangman", "--console")
    assert (code, err) == (0, "")
    assert "The match is saved" in out


@pytest.mark.parametrize("line", ["list --limit", "simulate madn --bots random,random --games"])
def test_a_count_past_the_limit_is_wrong_usage(cli, line):
    code, _out, err = cli(*line.split(), str(2**63))
    assert code == 2
    assert f"at most {2**63 - 1}" in err
    assert cli("list", "--limit", str(2**63 - 1)).code == 0


@pytest.mark.parametrize(
    "line",
    [
        "{long}",
        "--{long}",
        "--lang {long} list",
        "--data-dir {long} list",
        "list {long}",
        "list --game {long}",
        "list --limit {long}",
        "list --limit {digits}",
        "list --limit -{digits}",
        "show {long}",
        "show {id} --at {digits}",
        "show {id} --at {digits}{digits}",
        "scores centipede --difficulty {long}",
        "replay {long}",
        "words {long}",
        "backup {long}",
        "export {id} {long}",
        "play {long}",
        "play madn --seed {digits}",
        "play madn --rule {long}",
        "play madn --rule barriers={long}",
        "play madn --player {long} --player red:human",
        "play hangman --words {long}",
        "play hangman --word {long}",
        "simulate madn --bots {long},random --games 1",
    ],
)
def test_a_huge_argument_is_quoted_in_a_short_line(cli, box, folder, line):
    values = {"long": LONG, "digits": "9" * 4000, "id": box.new("madn").id}
    code, out, err = cli(*line.format(**values).split())
    assert code in (1, 2)
    assert out == ""
    assert 0 < max(map(len, err.splitlines())) < 250
    assert not (folder / LOG_FILE).exists()


def test_a_usage_error_keeps_its_advice_and_steers_no_terminal(cli):
    assert cli("list", "\x1b[2J").err.replace("\n", "").isprintable()
    usage, hint, _blank, error = cli("--lang", LONG).err.splitlines()
    assert usage.startswith("Usage: spielkiste")
    assert hint == "Try 'spielkiste --help' for help."
    assert error.startswith("Error: Invalid value for '--lang'")
    assert "'de'" in error
