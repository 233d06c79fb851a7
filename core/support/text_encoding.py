"""Text from bytes, as editors, spreadsheets and mail programs save it."""

import codecs
import re
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from core.support.code_pages import encoding_name, guess_code_page
from core.support.errors import Refused
from core.support.language import _
from core.support.lines import blocks_of

# The longer marks first: UTF-32's begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FORMATS = {
    b"\xd0\xcf\x11\xe0": "Office",
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
}
_CODECS = re.compile(
    r"utf-(8|16|32).*|cp\d+|iso8859-\d+|mac-.+|koi8-.|ascii|shift_jis|gb\d*k?|big5|euc_(jp|kr)"
)
_ALIASES = {"ansi": "cp1252", "dos": "cp850", "mac": "mac_roman"}
_READ_AS_WINDOWS = re.compile("Ã|[ÄÅ][^A-Za-z]")
_SAMPLE = 4096
_LEGACY_SAMPLE = 64 * 1024


class Decoded(NamedTuple):
    """A file's text, its codec, and whether that is a guess which a person should check."""

    text: str
    encoding: str
    doubtful: bool = False


def unicode_encoding(head: bytes) -> str:
    """Return the codec for a file of Unicode text that begins with these bytes."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero in every other byte of Latin text.
    even, odd = head[:_SAMPLE:2], head[1:_SAMPLE:2]
    if odd.count(0) > len(odd) / 2 > even.count(0):
        return "utf-16-le"
    return "utf-16-be" if even.count(0) > len(even) / 2 > odd.count(0) else "utf-8-sig"


def text_codec(name: object) -> str:
    """Return the codec of an encoding that text files are saved in, or raise Refused."""
    if isinstance(name, str):
        with suppress(LookupError, ValueError):
            codec = codecs.lookup(_ALIASES.get(name.lower(), name)).name
            if _CODECS.fullmatch(codec):
                return codec
    raise Refused(
        _("There is no encoding {name!r}. Try utf-8, utf-16, cp1252 or cp1250.", name=name)
    )


def decode_text(data: bytes, encoding: str | None = None) -> Decoded:
    """Return a text file's content, or raise Refused if it is none or would be misread.

    A byte order mark overrules ``encoding``, which may date from before the file was saved again.
    """
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refused(
                _("This is a file of another kind ({kind}). Save it as text or CSV.", kind=kind)
            )
    marked = data.startswith((codecs.BOM_UTF8, *(mark for mark, _codec in _MARKS)))
    decoded = _guessed(data) if encoding is None or marked else _as_told(data, encoding)
    # Old programs end a file with Ctrl+Z, or pad it with zeros.
    text = decoded.text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused(_("This is not a text file."))
    return decoded._replace(text=text)


def _as_told(data: bytes, encoding: str) -> Decoded:
    try:
        text = data.decode(encoding)
    except UnicodeError as failure:
        line = data.count(b"\n", 0, getattr(failure, "start", 0)) + 1
        raise Refused(
            _("Line {line} is not {encoding}.", line=line, encoding=encoding_name(encoding))
        ) from None
    unlikely = not encoding.startswith("utf") and not data.isascii() and _is_utf8(data)
    return Decoded(text, encoding, unlikely)


def _guessed(data: bytes) -> Decoded:
    encoding = unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise Refused(
                _("The file is cut short, or is not really {kind}.", kind=encoding.upper())
            ) from None
        return _decode_legacy(data.removeprefix(codecs.BOM_UTF8))
    if _READ_AS_WINDOWS.search(text):
        # UTF-8 that was once read as Windows text and saved again.
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode("utf-8")
    return Decoded(text, encoding.removesuffix("-sig"))


def _decode_legacy(data: bytes) -> Decoded:
    # Line by line, because files that were pasted together mix UTF-8 with other encodings.
    foreign = chain.from_iterable(map(_foreign_lines, blocks_of(data)))
    legacy, doubtful = guess_code_page(bytes(islice(foreign, _LEGACY_SAMPLE)))

    def decoded(line: bytes) -> str:
        return line.decode("utf-8" if _is_utf8(line) else legacy, "replace")

    text = "".join(
        "".join(map(decoded, block.splitlines(keepends=True))) for block in blocks_of(data)
    )
    return Decoded(text, legacy, doubtful)


def _foreign_lines(block: bytes) -> bytes:
    return b"".join(line for line in block.splitlines(keepends=True) if not _is_utf8(line))


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True
