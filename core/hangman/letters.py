"""The thirty letters, and which of them each character of a word counts as."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from core.support.language import N_, _

ALPHABET = "abcdefghijklmnopqrstuvwxyzäöüß"
FEWEST_LETTERS, MOST_LETTERS = 2, 40
MOST_CHARACTERS = 4 * MOST_LETTERS

# Not the underscore, which would look like a hidden letter, nor signs that are read as words.
_PUNCTUATION = frozenset(" -‐‑‒–—'’‘ʼ´`.,;:!?¡¿…\"„“”‚«»‹›/&·()[]{}")
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_LIGATURES = {
    "œ": "oe", "æ": "ae", "ĳ": "ij", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl",
}  # fmt: skip
_LIGATURE = re.compile(f"[{''.join(_LIGATURES)}]", re.IGNORECASE)
# Unicode names every accented letter after its base, even ø and ł, which do not decompose.
_ACCENTED = re.compile(
    r"LATIN (?:SMALL|CAPITAL) LETTER (?:DOTLESS )?([A-Z])(?:$| WITH (?!SMALL LETTER))"
)
_GLYPH = re.compile(r".[\u0300-\u036f]*", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_DIGIT = re.compile(r"\d")
_PLAIN_WORD = re.compile(f"[A-Za-zÄÖÜäöüß]{{{FEWEST_LETTERS},{MOST_LETTERS}}}")


def tidy(text: str) -> str:
    """Return text composed, with single spaces between its words and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def spelled_out(text: str) -> str:
    """Return text with two letters for each ligature, so that ``Œuf`` is ``Oeuf``."""

    def letters(ligature: re.Match[str]) -> str:
        small = _LIGATURES[ligature[0].lower()]
        if ligature[0].islower():
            return small
        return (
            small.capitalize()
            if text[ligature.end() : ligature.end() + 1].islower()
            else small.upper()
        )

    return text if text.isascii() else _LIGATURE.sub(letters, text)


def glyphs(word: str) -> list[str]:
    """Split a tidy word into what people see as single characters."""
    return _GLYPH.findall(word)


@lru_cache(maxsize=1024)
def letter_of(glyph: str) -> str | None:
    """Return the letter that reveals a glyph, or None if it is no letter of this game."""
    # Not casefold, which would turn ß into two letters.
    lower = glyph[0].lower()
    if len(lower) == 1 and lower in ALPHABET:
        return lower
    accented = _ACCENTED.match(unicodedata.name(glyph[0], ""))
    return accented[1].lower() if accented else None


def given(slots: Sequence[str | None]) -> list[bool]:
    """Return which glyphs show from the start: spaces, punctuation, and what is in brackets.

    A hidden glyph may be None, so that a display can ask without knowing the word.
    """
    shown = [slot in _PUNCTUATION for slot in slots]
    opened: list[tuple[int, str]] = []
    for place, slot in enumerate(slots):
        if slot is not None and slot in _CLOSING:
            opened.append((place, _CLOSING[slot]))
        elif opened and slot == opened[-1][1]:
            start = opened.pop()[0]
            shown[start:place] = [True] * (place - start)
    return shown


def hidden_letters(word: str) -> list[str | None]:
    """Return for each glyph of a word the letter that reveals it, or None if it needs none."""
    parts = glyphs(word)
    return [None if shown else letter_of(g) for g, shown in zip(parts, given(parts), strict=True)]


def is_playable(word: str) -> bool:
    """Whether a tidy word can be played."""
    return bool(_PLAIN_WORD.fullmatch(word)) or not (_DIGIT.search(word) or _obstacle(word))


def why_unplayable(word: str) -> str | None:
    """Return why a tidy word cannot be played, without giving it away; None if it can."""
    obstacle = _obstacle(word)
    if obstacle is None:
        return None
    message, glyph = obstacle
    return _(message, character=glyph, most=MOST_LETTERS)


def capital(letter: str) -> str:
    """Return a letter as a key shows it; ß stays as it is."""
    return letter if letter == "ß" else letter.upper()


def _obstacle(word: str) -> tuple[str, str] | None:
    """Return a message, not yet worded because a list may have millions, and the glyph at fault."""
    too_long = N_("it has more than {most} letters"), ""
    if len(word) > MOST_CHARACTERS:
        return too_long
    parts = glyphs(word)
    shown = given(parts) if _PUNCTUATION.intersection(word) else [False] * len(parts)
    for glyph, is_shown in zip(parts, shown, strict=True):
        if (glyph.isdecimal() or not glyph.isprintable()) if is_shown else not letter_of(glyph):
            return N_("{character!r} is not a letter of the game"), glyph
    hidden = shown.count(False)
    if hidden > MOST_LETTERS:
        return too_long
    return (N_("it has fewer than two letters"), "") if hidden < FEWEST_LETTERS else None
