"""The thirty letters, and which of them each character of a word counts as."""

import re
import unicodedata
from functools import lru_cache

from core.support.language import N_, _

ALPHABET = "abcdefghijklmnopqrstuvwxyzäöüß"
SHOWN_FROM_THE_START = " -‐‑–—'’‘ʼ´`"
FEWEST_LETTERS, MOST_LETTERS = 2, 40
MOST_CHARACTERS = 4 * MOST_LETTERS

# Unicode names every accented letter after its base, even ø and ł, which do not decompose.
_ACCENTED = re.compile(r"LATIN (?:SMALL|CAPITAL) LETTER ([A-Z]) WITH (?!SMALL LETTER)")
_GLYPH = re.compile(r".[\u0300-\u036f]*", re.DOTALL)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060\ufeff]")
_PLAIN_WORD = re.compile(f"[A-Za-zÄÖÜäöüß]{{{FEWEST_LETTERS},{MOST_LETTERS}}}")


def tidy(text: str) -> str:
    """Return text composed, with single spaces between its words and nothing invisible."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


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


def is_playable(word: str) -> bool:
    """Whether a tidy word can be played."""
    return bool(_PLAIN_WORD.fullmatch(word)) or _obstacle(word) is None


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
    hidden = [glyph for glyph in glyphs(word) if glyph not in SHOWN_FROM_THE_START]
    for glyph in hidden:
        if letter_of(glyph) is None:
            return N_("{character!r} is not a letter of the game"), glyph
    if len(hidden) > MOST_LETTERS:
        return too_long
    return (N_("it has fewer than two letters"), "") if len(hidden) < FEWEST_LETTERS else None
