"""Hangman's console view."""

import locale
import sys

from core.hangman.rules import State
from core.hangman.view import Presenter, Sheet
from core.hangman.wording import sheet_lines
from core.language import _
from core.match import Match
from spielkiste.cli.output import say

# In either language, whichever the game is played in.
_GIVING_UP = ("/giveup", "/aufgeben")


class ConsoleView:
    """Implements ``core.hangman.view.View`` with plain lines."""

    def show(self, sheet: Sheet) -> None:
        """Print how the match stands."""
        for line in sheet_lines(sheet):
            say(line)

    def say_no(self, reason: str) -> None:
        """Print why an input did nothing."""
        say(reason)


def play_in_console(match: Match[State]) -> None:
    """Ask for letters until the match is over, or until the player leaves it saved."""
    presenter = Presenter(match, ConsoleView())
    try:
        say(_("Guess one letter at a time; /giveup shows the word."))
        presenter.refresh()
        while not match.over:
            entered = _read_line()
            if entered.strip().lower() in _GIVING_UP:
                presenter.give_up()
            else:
                presenter.guess(entered)
    except (EOFError, KeyboardInterrupt):
        say()
        say(_("The match is saved. Go on with: spielkiste resume {id} --console", id=match.id))


def _read_line() -> str:
    if sys.stdin is None:
        raise EOFError
    # The prompt is for a person. Piped input is not echoed, so it would run into the next line.
    if sys.stdin.isatty():
        print(_("Your letter:"), end=" ")
    sys.stdout.flush()
    # Python's binary stream is UTF-8 for a Windows console too; a pipe may carry anything.
    line = sys.stdin.buffer.readline()
    if not line:
        raise EOFError
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        local = locale.getencoding()
        return line.decode(local if sys.platform == "win32" else "cp1252", "replace")
