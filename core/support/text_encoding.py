"""Text from bytes, as editors, spreadsheets and mail programs save it."""

import codecs
import re
from contextlib import suppress
from itertools import chain, islice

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
    b"PK\x03\x04": "Office",
    b"\xd0\xcf\x11\xe0": "Office",
    b"%PDF": "PDF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
}
# Windows' first, so that it wins a tie. General detectors guess badly from a few short words.
_LEGACY_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_GERMAN_LETTERS = "äöüßÄÖÜ"
# Where DOS or an old Mac wrote an umlaut, Windows-1252 has nothing, or a sign inside a word.
_NOT_WINDOWS = re.compile(rb"\x81|[A-Za-z][\x84\x8a\x94\x9f\xa7][a-z]|[\x80\x86\x99][a-z]{2}")
_SAMPLE = 4096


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


def decode_text(data: bytes) -> str:
    """Return a text file's content, or raise Refused if it is none or would be misread."""
    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise Refused(
                _("This is a file of another kind ({kind}). Save it as text or CSV.", kind=kind)
            )
    encoding = unicode_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8-sig":
            raise Refused(
                _("The file is cut short, or is not really {kind}.", kind=encoding.upper())
            ) from None
        text = _decode_legacy(data.removeprefix(codecs.BOM_UTF8))
    # Old programs end a file with Ctrl+Z, or pad it with zeros.
    text = text.rstrip("\x00\x1a")
    if "\x00" in text:
        raise Refused(_("This is not a text file."))
    if "Ã" in text:
        # UTF-8 that was once read as Windows text and saved again.
        with suppress(UnicodeError):
            return text.encode("cp1252").decode("utf-8")
    return text


def _decode_legacy(data: bytes) -> str:
    # Line by line, because files that were pasted together mix UTF-8 with other encodings.
    legacy = _legacy_encoding([_foreign_lines(block) for block in blocks_of(data)])

    def decoded(line: bytes) -> str:
        return line.decode("utf-8" if _is_utf8(line) else legacy, "replace")

    return "".join(
        "".join(map(decoded, block.splitlines(keepends=True))) for block in blocks_of(data)
    )


def _foreign_lines(block: bytes) -> bytes:
    return b"".join(line for line in block.splitlines(keepends=True) if not _is_utf8(line))


def _legacy_encoding(foreign: list[bytes]) -> str:
    """Return the codec for these blocks of lines that are not UTF-8, or raise Refused."""
    sample = bytes(islice(chain.from_iterable(foreign), _SAMPLE))
    plain_letters = sum(bytes([byte]).isalpha() for byte in sample)
    if sum(byte > 127 for byte in sample) > 2 * plain_letters:
        raise Refused(_("Its encoding is not a Western European one. Save it as UTF-8."))

    def plausibility(encoding: str) -> int:
        texts = (block.decode(encoding, "replace") for block in foreign)
        return sum(text.count(letter) for text in texts for letter in _GERMAN_LETTERS)

    in_doubt = any(map(_NOT_WINDOWS.search, foreign))
    return max(_LEGACY_ENCODINGS, key=plausibility) if in_doubt else "cp1252"


def _is_utf8(line: bytes) -> bool:
    try:
        line.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True
