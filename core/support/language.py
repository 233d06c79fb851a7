"""The language of all messages: English in the source, German from a gettext catalogue."""

import gettext
from importlib.resources import files
from typing import Literal

Language = Literal["de", "en"]

_catalogue = gettext.NullTranslations()
_language: Language = "en"


def use_language(language: Language) -> None:
    """Word every message from now on in this language."""
    global _catalogue, _language
    _language = language
    if language == "en":
        _catalogue = gettext.NullTranslations()
        return
    with (files("core.support") / "locale" / f"{language}.mo").open("rb") as compiled:
        _catalogue = gettext.GNUTranslations(compiled)


def current_language() -> Language:
    """Return the language in use."""
    return _language


def _(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its ``{fields}``."""
    return _catalogue.gettext(message).format(**fields)


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate the form of a message that suits the count, which fills in ``{count}``."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def grouped(number: int) -> str:
    """Write a number with the language's thousands separator."""
    english = f"{number:,}"
    return english.replace(",", ".") if _language == "de" else english
