"""Finds what may be a separator inside the words and clues that a list was divided into.

Quizlet lets people choose any text as a separator, so no reader knows them all. But one that was
missed stays behind in the entries: as a sign that ordinary writing does not have there, or as an
ordinary one that comes too often.
"""

import re
from collections import Counter
from collections.abc import Sequence

from core.hangman.reader.cells import ARTICLES
from core.hangman.reader.reading import Doubt
from core.support.language import N_

_LETTER = r"[^\W\d_]"
_ODD_SIGN = re.compile(
    r"[|~#@*$<>=^_\\]+|//+|::+|--+|^\.(?!\.)"
    # A space belongs after these, unless they are part of a number or close a quotation.
    rf"|[,;:](?={_LETTER}|[(,;:]|$)|[?!]+(?=\(|{_LETTER})"
    # Not as in "z.B." and "sb./sth.".
    rf"|(?<={_LETTER}{{2}})\.(?=\(|{_LETTER}{{2}})|(?<=[?!])\.|(?<!\.)\.\.(?!\.)"
)
# Not after a single letter, as in "T-Shirt".
_ORDINARY_SIGN = re.compile(r"(?<=\S\S)(?:\.{3,}|[-–—/&…])(?=\S|$)| [-–—/&] |[,;:] ")
_PIECE = re.compile(r"[\w'’]+")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_OPENINGS = ARTICLES | {"a", "an", "ein", "eine", "un", "une", "una", "sich", "se"}
_LONGEST_SEARCHED = 1000
# In so few entries, no sign can come too often.
_TOO_FEW = 2


def undivided_words(words: Sequence[str], have_clues: bool) -> list[Doubt]:
    """Return a doubt if so many words have a sign or a space in them that a clue may follow it."""
    message = N_("Many words have {mark!r} in them. If a clue follows it, put a semicolon there.")
    # As in "go, went, gone".
    signs = [sign for sign in _frequent_signs(words) if not (have_clues and sign == ", ")]
    if signs:
        return [Doubt(message, {"mark": signs[0]})]
    if have_clues:
        return []
    if _are_many(sum(word.endswith(")") for word in words), len(words), share=1 / 2):
        return [
            Doubt(N_("What stands in brackets was kept with the words, and not read as clues."))
        ]
    if _are_many(sum(map(_is_phrase, words)), len(words), share=1 / 3):
        message = N_(
            "Many lines have several words. If some are a clue, put a semicolon before it."
        )
        return [Doubt(message)]
    return []


class Leftovers:
    """Is shown every entry of a text whose separators were guessed."""

    def __init__(self) -> None:
        self._odd: Doubt | None = None
        self._entries = 0
        self._divisible = False

    def see(self, line: int, word: str, clue: str) -> None:
        """Note the first entry with a sign that may have been meant to divide it."""
        self._entries += 1
        if self._odd or (word + clue).isalnum():
            return
        texts = [_bare(word), _bare(clue)]
        if self._entries <= _TOO_FEW:
            self._divisible |= len(_PIECE.findall(" ".join(texts))) > 2
        if found := next(filter(None, map(_ODD_SIGN.search, texts)), None):
            message = N_("Line {line} was not divided at {mark!r}. Check the words and clues.")
            self._odd = Doubt(message, {"line": line, "mark": found[0]})

    def doubts(self) -> list[Doubt]:
        """Return what has been noted."""
        if self._odd is None and self._divisible and self._entries <= _TOO_FEW:
            return [Doubt(N_("So few lines can be divided in several ways. Check the words."))]
        return [self._odd] if self._odd else []


def _bare(text: str) -> str:
    return _ASIDE.sub("()", text[:_LONGEST_SEARCHED])


def _are_many(count: int, among: int, share: float) -> bool:
    return count >= max(share * among, min(among, _TOO_FEW + 1), 2)


def _frequent_signs(texts: Sequence[str]) -> list[str]:
    found = (dict.fromkeys(_ORDINARY_SIGN.findall(_bare(text))) for text in texts)
    signs = Counter(sign for some in found for sign in some)
    return [sign for sign, count in signs.most_common() if count >= max(len(texts) / 4, 2)]


def _is_phrase(word: str) -> bool:
    first, *others = _bare(word).lower().replace("()", "").split() or [""]
    return len(others) > (first in _OPENINGS)
