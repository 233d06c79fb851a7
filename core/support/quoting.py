"""How a value appears in a message: on one line, and short, whatever it is."""

import re
import reprlib
import unicodedata
from collections.abc import Mapping
from string import Formatter

LINE = 80

_UNPRINTABLE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

# Enough for a title, or for six names.
_LONGEST_FIELD = 300
# These hold a path, or a message that may name one. Linux takes paths of up to 4,096 bytes.
_FIELDS_WITH_A_PATH = {"path", "cause", "reason", "command"}
_LONGEST_FIELD_WITH_A_PATH = 4096 + _LONGEST_FIELD
_LONGER_THAN_ANY_FILE_NAME = re.compile(r"[^/\\ ]{300}")


def fill_in(message: str, fields: Mapping[str, object]) -> str:
    """Return a message with its fields filled in.

    ``{value!r}`` is for input that has not been checked, and quotes at most a line of it. A plain
    ``{field}`` stays whole, unless it is too long to be a real name, path or message.
    """
    if "{" not in message and "}" not in message:
        return message
    parts = []
    for literal, name, form, conversion in Formatter().parse(message):
        parts.append(literal)
        if name is not None:
            value = fields[name]
            parts.append(quoted(value) if conversion else _plain(name, value, form or ""))
    return "".join(parts)


def quoted(value: object) -> str:
    """Return at most a line of any value's ``repr``. Unlike that, it never raises."""
    return shortened(_ShortRepr().repr(value))


def shortened(text: str, limit: int = LINE) -> str:
    """Return text printable, and without its middle if it is longer than the limit."""
    if len(text) > limit:
        kept = (limit - 3) // 2
        text = f"{text[:kept]}...{text[-kept:]}"
    return printable(text)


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


class _ShortRepr(reprlib.Repr):
    def __init__(self) -> None:
        super().__init__()
        self.maxlevel = 3
        self.maxstring = self.maxlong = self.maxother = LINE

    def repr_int(self, x: int, level: int) -> str:
        try:
            return super().repr_int(x, level)
        except ValueError:
            # Python refuses to write out thousands of digits.
            return f"<int of {x.bit_length()} bits>"


def _plain(name: str, value: object, form: str) -> str:
    try:
        text = format(value, form)
    except (ValueError, RecursionError):
        return quoted(value)
    longest = _LONGEST_FIELD_WITH_A_PATH if name in _FIELDS_WITH_A_PATH else _LONGEST_FIELD
    real = len(text) <= longest and not _LONGER_THAN_ANY_FILE_NAME.search(text)
    return printable(text) if real else shortened(text)
