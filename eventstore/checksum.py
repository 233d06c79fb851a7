"""Checksums for rows. SQLite has none, and reads most flipped bits back as if they were data."""

from zlib import crc32


class StaleProjectionError(Exception):
    """A row of a projection fails its checksum, so the projections have to be derived again."""


def checksum(*fields: object) -> int:
    """Return the CRC-32 of a row's fields.

    Their ``ascii()`` form is the same in every Python version, keeps the fields apart, and covers
    their types, which a flipped bit can change too.
    """
    return crc32(ascii(fields).encode())
