"""Clues, which must never contain their word."""

from unicodedata import normalize

from core.hangman.letters import glyphs, hidden_letters, is_playable, letter_of, spelled_out, tidy
from core.support.errors import Refused
from core.support.language import _
from core.support.text import TextReason, printable

CLUE_LIMIT = 200

_GAP = "…"


def safe_clue(word: str, clue: str | None) -> str | None:
    """Return a list's clue for a tidy word, cut to length and with a gap wherever the word stands.

    None if nothing that helps is left, as of ``Hamster`` for ``hamster``.
    """
    whole, sought = printable(tidy(clue or "")), _sought(word)
    shown = glyphs(spelled_out(whole) if _contains(whole, sought) else whole)
    while (at := _spelling(shown).find(sought)) >= 0:
        shown[at : at + len(sought)] = _GAP
    text = "".join(shown)
    if len(text) > CLUE_LIMIT:
        text = text[: CLUE_LIMIT - 1].rstrip() + _GAP
    return text if text.strip(f"{_GAP} .,;:!?") else None


def is_withheld(word: str, clue: str) -> bool:
    """Whether a clue is just its tidy word again, so that a match shows none."""
    # The quick test comes first, because a dictionary has millions of clues.
    outline = _outline(clue[:CLUE_LIMIT]).strip(b" .,;:!?")
    alike = bool(outline) and outline in _outline(word)
    return alike and is_playable(word) and safe_clue(word, clue) is None


def _outline(text: str) -> bytes:
    return normalize("NFKD", text.lower()).encode("ascii", "ignore")


def typed_clue(word: str, clue: object) -> str | None:
    """Return the clue that someone typed for a tidy word, None if it is empty, or raise Refused."""
    if not isinstance(clue, str):
        raise Refused.because(TextReason.NOT_TEXT, value=ascii(clue))
    text = printable(tidy(clue))
    if len(text) > CLUE_LIMIT:
        raise Refused(_("A clue can have at most {limit} characters.", limit=CLUE_LIMIT))
    if _contains(text, _sought(word)):
        raise Refused(_("A clue must not contain its word."))
    return text or None


def _sought(word: str) -> str:
    """Return the spelling from the first hidden letter to the last: ``write`` of ``(to) write``."""
    hidden = [place for place, letter in enumerate(hidden_letters(word)) if letter]
    return _spelling(glyphs(word)[hidden[0] : hidden[-1] + 1])


def _contains(clue: str, sought: str) -> bool:
    return sought in _spelling(glyphs(spelled_out(clue)))


def _spelling(text: list[str]) -> str:
    """Return one character for each glyph, the same whatever its case and accent."""
    return "".join(letter_of(glyph) or glyph[0] for glyph in text)
