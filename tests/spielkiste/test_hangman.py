"""Hangman on the command line, and its console as a program of its own."""

import io
import json
import shlex
import signal
import subprocess
import sys

import pytest

from tests.support.desktop import clean_environment
from tests.support.platforms import linux_only

PROGRAM = [sys.executable, "-m", "spielkiste"]
PLAY = ["play", "hangman", "--console"]
C_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def piped(arguments, data, **variables):
    return subprocess.run(
        [*PROGRAM, *arguments],
        input=data,
        env=clean_environment(**variables),
        capture_output=True,
        check=True,
        timeout=120,
    )


@pytest.fixture
def console(cli, monkeypatch):
    """Run a command in this process, with these bytes as its input."""

    def console(data, *arguments):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return cli(*arguments)

    return console


@linux_only
def test_the_german_lines_in_the_c_locale():
    done = piped(["--lang", "de", *PLAY, "--word", "Öl"], "x\nö\nl\n".encode(), **C_LOCALE)
    *states, result = done.stdout.decode().splitlines()[1:]
    assert states == [
        line
        for pattern, wrong in [("_ _", 0), ("_ _", 1), ("Ö _", 1), ("Ö l", 1)]
        for line in (f"Wort: {pattern}", f"Erfolglose Rateversuche: {wrong}/6")
    ]
    assert "gewonnen" in result.lower()


def test_the_english_lines_through_windows_pipes_without_kivy():
    variables = {"PYTHONIOENCODING": "cp1252", "PYTHONPROFILEIMPORTTIME": "1"}
    done = piped([*PLAY, "--word", "Bär"], b"\xe4\r\n7\r\n", **variables)
    assert done.stdout.decode("cp1252").splitlines()[1:8] == [
        "Word: _ _ _",
        "Wrong guesses: 0/6",
        "Word: _ ä _",
        "Wrong guesses: 0/6",
        "There are no digits in the word. Guess a letter.",
        "Word: _ ä _",
        "Wrong guesses: 0/6",
    ]
    imported = {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}
    assert "sqlalchemy" in imported
    assert "kivy" not in imported


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl+C to one program.")
def test_ctrl_c_leaves_the_match_saved_and_is_no_failure(box):
    with subprocess.Popen(
        [*PROGRAM, *PLAY, "--word", "Zebra"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        # A test run in the background ignores Ctrl+C, and would pass that on.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as program:
        print("x", file=program.stdin, flush=True)
        assert "Wrong guesses: 1/6\n" in iter(program.stdout.readline, "")
        program.send_signal(signal.SIGINT)
        *_said, command, match_id, option = program.stdout.read().split()
        assert (program.wait(), command, option) == (0, "resume", "--console")
    assert box.load(match_id).view()["guessed"] == ["x"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_piped_letters_in_any_encoding(console, encoding):
    done = console("Ü\r\nß\r\ns".encode(encoding), *PLAY, "--word", "süß")
    assert done.out.endswith("Word: s ü ß\nWrong guesses: 0/6\nYou won! The word was süß.\n")


def test_giving_up_shows_the_word(console):
    done = console("/giveup\n".encode("utf-8-sig"), *PLAY, "--word", "Zebra")
    assert done.out.endswith("You lost. The word was Zebra.\n")


def test_the_command_printed_at_the_end_of_input_resumes_the_match(console, tmp_path):
    left = console(b"e\n", "--data-dir", str(tmp_path / "my games"), *PLAY, "--word", "Ei")
    resumed = console(b"i\n", *shlex.split(left.out.partition("with: spielkiste")[2]))
    assert (left.code, resumed.code) == (0, 0)
    assert "You won!" in resumed.out


def test_the_console_resumes_the_latest_word_and_no_other_game(console, box):
    box.new("hangman", word="Ei")
    other = box.new("centipede")
    assert "Word: _ _\n" in console(b"", "resume", "--console").out
    assert "needs the window" in console(b"", "resume", other.id, "--console").err


@pytest.mark.parametrize(("language", "name"), [("de", "classic"), ("en", "en")])
def test_the_default_list_follows_the_language(console, cli, box, language, name):
    console(b"", "--lang", language, *PLAY)
    (listed,) = json.loads(cli("list", "--json").out)
    assert box.load(listed["id"]).options["list"] == name


def test_no_command_shows_the_word_before_the_end(console, cli, box):
    match = box.new("hangman", word="Zebra")
    commands = [("list",), ("list", "--json"), ("show", match.id), ("show", match.id, "--json")]
    played = console(b"x\na\na\nab\n", "resume", "--console")
    assert "ebr" not in repr([played, *(cli(*command) for command in commands)])
    match = box.load(match.id)
    match.end()
    assert "Zebra" in cli("show", match.id).out
    assert "ebr" not in cli("show", match.id, "--at", "1").out


def test_words_prints_the_words_and_reports_the_rest(cli, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Bär\n42\nEi\n", encoding="cp1252")
    skipped = "Line 2: '42' is skipped: '4' is not a letter of the game.\n"
    assert cli("words", str(path)) == (0, "Bär\nEi\n", skipped)
    assert cli("words", str(tmp_path)).code == 1


def test_a_terminal_is_told_how_a_list_was_read(cli, tmp_path, monkeypatch):
    path = tmp_path / "list.csv"
    path.write_text("Küche;Kitchen\nBirne;Pear\n", encoding="cp1252")
    assert cli("words", str(path)).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    told = "2 words from column 1, clues from column 2, no heading, Windows-1252\n"
    assert cli("words", str(path)).err.endswith(told)


def test_two_sources_of_words_are_wrong_usage(cli):
    assert cli(*PLAY, "--list", "de", "--word", "Ei").code == 2


def test_words_reports_only_the_first_thousand_skipped_entries(cli, tmp_path):
    path = tmp_path / "numbers.txt"
    path.write_text("Ei\n" + "1\n" * 1500, encoding="utf-8")
    code, out, err = cli("words", str(path))
    assert (code, out) == (0, "Ei\n")
    assert err.splitlines()[1000:] == ["And 500 more entries."]


def test_practice_brings_a_missed_word_back_after_two_others(console):
    endings = [str(console(b"/giveup\n", *PLAY, "--practice")) for _ in range(4)]
    words = [ending.split("The word was ")[1].split(".")[0] for ending in endings]
    assert words[3] == words[0]
    assert len(set(words)) == 3


def test_words_takes_corrections_and_prints_json(cli, tmp_path):
    path = tmp_path / "unit.csv"
    path.write_text("Küche;Kuchyně\nTee;čaj\n;nůž\n", encoding="cp852")
    flags = ["--column", "2", "--clue-column", "1", "--heading", "1", "--encoding", "cp852"]
    code, out, err = cli("words", str(path), *flags, "--json")
    assert (code, err) == (0, "")
    assert json.loads(out) == [{"word": "čaj", "clue": "Tee"}, {"word": "nůž", "clue": None}]


def test_clue_hint_and_balloons_leave_the_two_lines_as_they_are(console):
    aids = ["--clue", "Es iaht", "--misses", "10", "--hints", "--balloons", "--capitals"]
    arguments = ["--lang", "de", *PLAY, "--word", "Esel", *aids]
    lines = console(b"x\n?\n/tipp\nhint\n", *arguments).out.splitlines()
    assert lines[2:6] == [
        "Hinweis: Es iaht",
        "Noch 10 Ballons",
        "Wort: _ _ _ _",
        "Erfolglose Rateversuche: 0/10",
    ]
    assert "Wort: E _ e _" in lines
    assert lines[-3:-1] == ["Wort: E s e l", "Erfolglose Rateversuche: 1/10"]
