"""Hangman for the page. It is worded from the public view alone, which hides the word."""

from core.engine.rules import Json
from core.engine.wording import solo_name
from core.hangman.letters import ALPHABET, capital, given, glyphs
from core.hangman.primer import primer
from core.hangman.public_view import PublicView
from core.hangman.state import State
from core.hangman.wording import length_line, misses_line
from core.support.language import _
from ui_web.games.game_page import GamePage, Shown


def _kit() -> Json:
    keys = [{"letter": c, "label": capital(c), "command": f"guess {c}"} for c in ALPHABET]
    playing = [_("Tap a letter, or type it.")]
    return {"keys": keys, "help": [*primer(), (_("Controls"), playing)]}


def _fields(shown: Shown[State]) -> Json:
    view, name = PublicView.of(shown.state), solo_name(shown.state.name)
    solution = view.slots if view.word is None else glyphs(view.word)
    return {
        "headline": _headline(view, name),
        "caption": length_line(view) if view.word is None else _("The word was:"),
        "slots": [
            {"glyph": glyph, "kind": "given" if is_given else _slot_kind(slot, glyph)}
            for slot, glyph, is_given in zip(view.slots, solution, given(view.slots), strict=True)
        ],
        "tried": view.tried,
        "allowed": view.misses,
        "misses": misses_line(view),
    }


def _offer(_shown: Shown[State]) -> Json:
    return {"headline": _("Guess a letter")}


def _headline(view: PublicView, name: str) -> str:
    if view.word is None:
        return _("{name} is guessing", name=name)
    return _("Word found!") if view.won else _("Not found")


def _slot_kind(slot: str | None, glyph: str | None) -> str:
    if slot is None:
        return "hidden" if glyph is None else "missed"
    return "found"


PAGE = GamePage(kit=_kit, fields=_fields, offer=_offer)
