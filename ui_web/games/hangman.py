"""Hangman for the page. It is worded from the public view alone, which hides the word."""

from collections.abc import Sequence

from core.engine.rules import Json
from core.hangman.duel import guesser_name
from core.hangman.letters import ALPHABET, capital, given, glyphs
from core.hangman.primer import primer
from core.hangman.public_view import PublicView
from core.hangman.shipped import TOPICS
from core.hangman.state import HINT, State
from core.hangman.wording import length_line, misses_caption
from core.support.language import _
from ui_web.games.game_page import GamePage, Shown


def _kit() -> Json:
    keys = [{"letter": c, "label": capital(c), "command": f"guess {c}"} for c in ALPHABET]
    playing = [_("Tap a letter, or type it.")]
    hint = {"label": _("Reveal"), "command": HINT}
    return {"keys": keys, "hint": hint, "help": [*primer(), (_("Controls"), playing)]}


def _fields(shown: Shown[State]) -> Json:
    view, name = PublicView.of(shown.state), guesser_name(shown.state, shown.state.name)
    solution: Sequence[str | None] = view.slots if view.word is None else glyphs(view.word)
    if view.capitals:
        solution = [glyph and capital(glyph) for glyph in solution]
    return {
        "headline": _headline(view, name),
        "caption": _caption(view),
        "clue": view.drawn_clue,
        "slots": [
            {"glyph": glyph, "kind": "given" if is_given else _slot_kind(slot, glyph)}
            for slot, glyph, is_given in zip(view.slots, solution, given(view.slots), strict=True)
        ],
        "tried": view.tried,
        "misses": misses_caption(view),
        "capitals": view.capitals,
        "balloons": view.balloons,
        "hints": view.offers_hint,
    }


def _offer(_shown: Shown[State]) -> Json:
    return {"headline": _("Guess a letter")}


def _caption(view: PublicView) -> str:
    if view.word is not None:
        return _("The word was:")
    return f"{_(TOPICS[view.topic])} · {length_line(view)}" if view.topic else length_line(view)


def _headline(view: PublicView, name: str) -> str:
    if view.word is None:
        return _("{name} is guessing", name=name)
    return _("Word found!") if view.won else _("Not guessed")


def _slot_kind(slot: str | None, glyph: str | None) -> str:
    if slot is None:
        return "hidden" if glyph is None else "missed"
    return "found"


PAGE = GamePage(kit=_kit, fields=_fields, offer=_offer)
