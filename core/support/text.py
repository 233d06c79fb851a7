"""Names and titles that people type: what is accepted, and how it is safely shown."""

import unicodedata

from core.support.errors import Reason, Refused
from core.support.language import N_
from core.support.quoting import printable as printable
from core.support.quoting import quoted

NAME_LIMIT = 40
TITLE_LIMIT = 200


class TextReason(Reason):
    """Why something typed is not accepted."""

    NOT_TEXT = N_("{value} is not text.")
    EMPTY_NAME = N_("A name cannot be empty.")
    LONG_NAME = N_("A name can have at most {limit} characters.")
    LONG_TITLE = N_("A title can have at most {limit} characters.")
    LONG_SEARCH = N_("A search can have at most {limit} characters.")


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


def clean_search(text: object) -> str:
    """Return what is to be searched for, or raise Refused."""
    cleaned = _clean(text)
    if len(cleaned) > TITLE_LIMIT:
        raise Refused.because(TextReason.LONG_SEARCH, limit=TITLE_LIMIT)
    return cleaned


def _clean(text: object) -> str:
    # Lone surrogates are what undecodable bytes on a command line become; JSON cannot hold them.
    if not isinstance(text, str) or any(unicodedata.category(c) == "Cs" for c in text):
        raise Refused.because(TextReason.NOT_TEXT, value=quoted(text))
    return unicodedata.normalize("NFC", text).strip()
