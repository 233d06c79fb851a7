"""Characters that take no ink: left out of what is typed, and marked in what was stored."""

import re
import unicodedata

from core.support.quoting import printable

# Formats, selectors and fillers. Some count as letters, but none of them shows.
_INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff"
)
# Persian and Indic words, and emoji, are spelt with these.
_JOINERS = "\u200c\u200d\ufe0f"
_ONE = re.compile(f"[{_INVISIBLE}]")
_WHOLE_WORD = re.compile(rf"(?<![^\s“„(])[{_INVISIBLE}]++(?!\w)")
_BREAKS = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")


def typeable(text: str) -> str:
    """Return what a field takes of typed or pasted text: one line, with nothing hidden in it."""
    line = _ONE.sub(lambda found: found[0] * (found[0] in _JOINERS), _BREAKS.sub(" ", text))
    return "".join(character for character in line if printable(character) == character)


def tidied(text: str) -> str:
    """Return a field's text as it is handed on: spaced singly, and empty if nothing shows."""
    words = typeable(text).split()
    return " ".join(word for word in words if any(map(_shows, word)))


def one_line(text: str) -> str:
    """Return any text as one line, with a mark where a word would leave a blank."""
    return _WHOLE_WORD.sub("\ufffd", printable(_BREAKS.sub(" ", text)))


def without_invisibles(text: str) -> str:
    """Return only the characters that show; a font would draw boxes for some of the others."""
    return _ONE.sub("", text)


def _shows(character: str) -> bool:
    return not (_ONE.match(character) or unicodedata.category(character).startswith("M"))
