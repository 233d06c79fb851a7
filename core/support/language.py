"""The language of all messages: English in the source, German from a gettext catalogue."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Literal

from core.support.quoting import fill_in

Language = Literal["de", "en"]

_program_language: Language = "en"
_reader_language: ContextVar[Language | None] = ContextVar("language", default=None)


def use_language(language: Language) -> None:
    """Word every message from now on in this language."""
    global _program_language
    _program_language = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Word the messages inside the block for one reader. Other threads and tasks keep theirs."""
    token = _reader_language.set(language)
    try:
        yield
    finally:
        _reader_language.reset(token)


def current_language() -> Language:
    """Return the language in use."""
    return _reader_language.get() or _program_language


def _(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its ``{fields}``, as ``fill_in`` does."""
    return fill_in(_catalogue(current_language()).gettext(message), fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate the form of a message that suits the count, which fills in ``{count}``."""
    form = _catalogue(current_language()).ngettext(singular, plural, count)
    return fill_in(form, {"count": count, **fields})


def N_(message: str) -> str:  # noqa: N802 - gettext's usual name
    """Mark a message for the catalogue, to be translated when it is shown."""
    return message


def grouped(number: int) -> str:
    """Write a number with the language's thousands separator."""
    english = f"{number:,}"
    return english.replace(",", ".") if current_language() == "de" else english


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    with (files("core.support") / "locale" / f"{language}.mo").open("rb") as compiled:
        return gettext.GNUTranslations(compiled)
