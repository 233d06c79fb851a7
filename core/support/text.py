"""Names and titles that people type: what is accepted, and how it is safely shown."""

import unicodedata

from core.support.errors import Reason, Refused
from core.support.language import N_

NAME_LIMIT = 40
TITLE_LIMIT = 200

_UNPRINTABLE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


class TextReason(Reason):
    """Why something typed is not accepted."""

    NOT_TEXT = N_("{value} is not text.")
    EMPTY_NAME = N_("A name cannot be empty.")
    LONG_NAME = N_("A name can have at most {limit} characters.")
    LONG_TITLE = N_("A title can have at most {limit} characters.")


def clean_name(name: object) -> str:
    """Return a player's name as it is stored, or raise Refused."""
    cleaned = _clean(name)
    if not cleaned:
        raise Refused.because(TextReason.EMPTY_NAME)
    if len(cleaned) > NAME_LIMIT:
        raise Refused.because(TextReason.LONG_NAME, limit=NAME_LIMIT)
    return cleaned


def clean_title(title: object) -> str:
    """Return a match's title as it is stored, or raise Refused. Empty means no title."""
    cleaned = _clean(title)
    if len(cleaned) > TITLE_LIMIT:
        raise Refused.because(TextReason.LONG_TITLE, limit=TITLE_LIMIT)
    return cleaned


def printable(text: str) -> str:
    """Replace the characters that would steer a terminal or a label instead of showing."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if _steers(character) else character for character in text)


def _steers(character: str) -> bool:
    return (
        unicodedata.category(character) in _UNPRINTABLE_CATEGORIES
        or character in _DIRECTION_OVERRIDES
    )


def _clean(text: object) -> str:
    # Lone surrogates are what undecodable bytes on a command line become; JSON cannot hold them.
    if not isinstance(text, str) or any(unicodedata.category(c) == "Cs" for c in text):
        raise Refused.because(TextReason.NOT_TEXT, value=ascii(text))
    return unicodedata.normalize("NFC", text).strip()
