"""Hangman in the terminal."""

import codecs
import locale
import shlex
import subprocess
import sys
from pathlib import Path

from core.engine.match import StoredMatch
from core.hangman.letters import tidy
from core.hangman.presenter import Presenter
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.hangman.wording import balloons_line, clue_lines, status_lines
from core.support.language import _
from core.turns.match import TurnMatch
from core.turns.session import Session
from eventstore.userdata.folder import data_folder
from spielkiste.cli.output import say

# In either language, whichever the game is played in.
_GIVING_UP = ("/giveup", "/aufgeben")
_ASKING = ("?", "hint", "/hint", "tipp", "/tipp")


class ConsoleDisplay:
    """Implements ``core.hangman.presenter.Display`` with plain lines."""

    def show(self, view: PublicView) -> None:
        """Print how the match stands."""
        balloons = [balloons_line(view)] if view.balloons else []
        for line in (*clue_lines(view), *balloons, *status_lines(view)):
            say(line)

    def show_refusal(self, reason: str) -> None:
        """Print why an input did nothing."""
        say(reason)


def play_in_console(match: StoredMatch[State], folder: Path) -> None:
    """Ask for letters until the match is over, or until the player leaves it saved."""
    presenter = Presenter(Session(TurnMatch.require(match)), ConsoleDisplay())
    try:
        say(_("Guess one letter at a time; /giveup shows the word."))
        if match.state.chosen.hints:
            say(_("/hint or ? reveals a letter."))
        presenter.refresh()
        while not match.over:
            entered = _read_line()
            said = tidy(entered).lower()
            if said in _GIVING_UP:
                presenter.give_up()
            elif said in _ASKING and (match.state.chosen.hints or said.startswith("/")):
                presenter.hint()
            else:
                presenter.guess(entered)
    except (EOFError, KeyboardInterrupt):
        say()
        say(_("The match is saved. Go on with: {command}", command=_resuming(match.id, folder)))


def _resuming(match_id: str, folder: Path) -> str:
    elsewhere = [] if folder == data_folder() else ["--data-dir", str(folder)]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["spielkiste", *elsewhere, "resume", match_id, "--console"])


def _read_line() -> str:
    if sys.stdin is None:
        raise EOFError
    # The prompt is for a person. Piped input is not echoed, so it would run into the next line.
    if sys.stdin.isatty():
        print(_("Your letter:"), end=" ")
    sys.stdout.flush()
    try:
        # Python's binary stream is UTF-8 for a Windows console too; a pipe may carry anything.
        line = sys.stdin.buffer.readline()
    except OSError as failure:
        # As under nohup, or when the terminal has gone.
        raise EOFError from failure
    # Without its mark and its zeros, UTF-16 spells all thirty letters as Windows-1252 does.
    line = line.removeprefix(codecs.BOM_UTF16_LE).replace(b"\0", b"")
    if not line:
        raise EOFError
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        local = locale.getencoding()
        return line.decode(local if sys.platform == "win32" else "cp1252", "replace")
