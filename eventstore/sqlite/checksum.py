"""Checksums for rows. SQLite has none, and reads most flipped bits back as if they were data."""

from struct import Struct
from struct import error as StructError  # noqa: N812
from zlib import crc32


def checksum(*fields: object) -> int:
    """Return the CRC-32 of a row's fields.

    Their ``ascii()`` form is the same in every Python version, keeps the fields apart, and covers
    their types, which a flipped bit can change too.
    """
    return crc32(ascii(fields).encode())


_NUMBERS = Struct("<qqq")


def event_checksum(match_id: str, number: int, batch_start: int, time: int, payload: bytes) -> int:
    """Return the CRC-32 of an event's row, or -1 if a field is not even of its type.

    Events are many, and packing their fields is three times as quick as ``checksum``.
    """
    try:
        return crc32(match_id.encode() + _NUMBERS.pack(number, batch_start, time) + payload)
    except (StructError, TypeError, AttributeError):
        return -1
