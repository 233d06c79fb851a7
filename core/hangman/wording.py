"""A Hangman match in words. Nothing here shows the word before the match is over."""

from core.engine.events import Batch
from core.engine.rules import Json
from core.engine.wording import Glance, Line, Seat, solo_name
from core.hangman.duel import Standing
from core.hangman.letters import capital, given, hidden_letters
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.support.language import _, ngettext
from core.turns.game import TurnWording


def misses_line(view: PublicView) -> str:
    """Return the count of misses."""
    return _("Wrong guesses: {wrong}/{allowed}", wrong=view.wrong, allowed=view.misses)


def balloons_line(view: PublicView) -> str:
    """Return how many misses are still to spare, as balloons."""
    if left := view.misses - view.wrong:
        return ngettext("{count} balloon left", "{count} balloons left", left)
    return _("All the balloons have flown away")


def misses_caption(view: PublicView) -> str:
    """Return the count of misses as it stands under a drawn word."""
    if view.balloons:
        return balloons_line(view)
    return _("Misses: {wrong} of {allowed}", wrong=view.wrong, allowed=view.misses)


def length_line(view: PublicView) -> str:
    """Return how many letters the word has."""
    count = given(view.slots).count(False)
    return ngettext("{count} letter", "{count} letters", count)


def clue_lines(view: PublicView) -> list[str]:
    """Return a line with the clue, if there is one."""
    return [] if view.clue is None else [_("Clue: {clue}", clue=view.clue)]


def status_lines(view: PublicView) -> list[str]:
    """Return the two lines that say how a match stands, and a third once it is over."""
    lines = [_("Word: {pattern}", pattern=view.pattern), misses_line(view)]
    if view.word is None:
        return lines
    if view.won:
        return [*lines, _("You won! The word was {word}.", word=view.word)]
    return [*lines, _("You lost. The word was {word}.", word=view.word)]


def describe(state: State) -> list[str]:
    """Return how the match stands."""
    view = PublicView.of(state)
    return [*clue_lines(view), *status_lines(view)]


def narrate(before: State, events: Batch, after: State) -> Line | None:
    """Return the line for a guess or a hint; the misses are marked."""
    letter = after.guessed[-1]
    if letter in after.hinted:
        return Line(_("Revealed by a hint"), token=capital(letter), kind="hit")
    hits = hidden_letters(after.chosen.word).count(letter)
    if not hits:
        missed = _(
            "Not in the word: miss {wrong} of {allowed}",
            wrong=after.wrong,
            allowed=after.chosen.misses,
        )
        return Line(missed, token=capital(letter), marked=True, kind="miss")
    found = ngettext("In the word once", "In the word {count} times", hits)
    return Line(_("Completes the word") if after.won else found, token=capital(letter), kind="hit")


def caption(preview: Json) -> tuple[str, str]:
    """Return the player, and the misses or the result."""
    name, word = solo_name(preview["names"][0]), preview["word"]
    if duel := Standing.in_preview(preview):
        return duel.score_line(), _("Duel")
    if word is None:
        return name, _misses_so_far(preview)
    return _("{name} · “{word}”", name=name, word=word), _("won") if preview["won"] else _("lost")


def glance(preview: Json) -> Glance:
    """Return the player, and the misses or the word."""
    duel = Standing.in_preview(preview)
    animal = duel.stand_in(preview["duel"]["word"] % 2) if duel else None
    guesser = Seat(preview["names"][0], called=_(animal.name) if animal else "")
    sides, word, won = [[guesser]], preview["word"], preview["won"]
    if word is None:
        return Glance(sides, _misses_so_far(preview))
    result = _("“{word}” found", word=word) if won else _("“{word}” missed", word=word)
    return Glance(sides, result, won)


def label_name(label: str) -> str:
    """Return what a label is called."""
    return {"flawless": _("No miss"), "close": _("Close match")}[label]


def series(count: int, won: int) -> tuple[str, str]:
    """Return what a sitting of several words is called, and how it went."""
    words = ngettext("{count} word", "{count} words", count)
    return words, _("{won} of {count} found", won=won, count=count)


def _misses_so_far(preview: Json) -> str:
    return _("{wrong}/{allowed} wrong", wrong=preview["wrong"], allowed=preview["misses"])


WORDING = TurnWording(
    caption=caption,
    glance=glance,
    describe=describe,
    narrate=narrate,
    display_name=solo_name,
    labels=("flawless", "close"),
    label_name=label_name,
    series=series,
)
