"""A Hangman match in words. Nothing here shows the word before the match is over."""

from core.engine.events import Batch
from core.engine.rules import Json, Line, solo_name
from core.hangman.letters import capital, glyphs, letter_of
from core.hangman.public_view import PublicView
from core.hangman.state import MISSES_ALLOWED, State
from core.support.language import _, ngettext


def misses_line(wrong: int) -> str:
    """Return the count of misses."""
    return _("Wrong guesses: {wrong}/{allowed}", wrong=wrong, allowed=MISSES_ALLOWED)


def status_lines(sheet: PublicView) -> list[str]:
    """Return the two lines that say how a match stands, and a third once it is over."""
    lines = [_("Word: {pattern}", pattern=sheet.pattern), misses_line(sheet.wrong)]
    if sheet.word is None:
        return lines
    if sheet.won:
        return [*lines, _("You won! The word was {word}.", word=sheet.word)]
    return [*lines, _("You lost. The word was {word}.", word=sheet.word)]


def describe(state: State) -> list[str]:
    """Return how the match stands."""
    return status_lines(PublicView.of(state))


def narrate(before: State, events: Batch, after: State) -> Line | None:
    """Return the line for a guess; the misses are marked."""
    letter = after.guessed[-1]
    hits = sum(letter_of(glyph) == letter for glyph in glyphs(after.chosen.word))
    if not hits:
        missed = _(
            "Not in the word: miss {wrong} of {allowed}", wrong=after.wrong, allowed=MISSES_ALLOWED
        )
        return Line(missed, token=capital(letter), marked=True, kind="miss")
    found = ngettext("In the word once", "In the word {count} times", hits)
    return Line(_("Completes the word") if after.won else found, token=capital(letter), kind="hit")


def caption(preview: Json) -> tuple[str, str]:
    """Return the player, and the misses or the result."""
    name, word = solo_name(preview["name"]), preview["word"]
    if word is None:
        return name, _("{wrong}/{allowed} wrong", wrong=preview["wrong"], allowed=MISSES_ALLOWED)
    return _("{name} · “{word}”", name=name, word=word), _("won") if preview["won"] else _("lost")
