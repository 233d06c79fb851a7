"""What the first bytes of an SQLite file say, read without opening it as a database.

The layout is described at https://www.sqlite.org/fileformat.html#the_database_header.
"""

from pathlib import Path
from struct import Struct
from typing import NamedTuple

APPLICATION_ID = int.from_bytes(b"Spki")
"""Marks the file as ours, in the field that SQLite's header reserves for that."""

_MAGIC = b"SQLite format 3\0"
_FIELDS = Struct(">24xII4xII24xI")
HEADER_SIZE = _FIELDS.size


class Header(NamedTuple):
    """The fields that tell whose a database is, and whether it has changed."""

    commits: int
    pages: int
    free_pages: int
    schema_changes: int
    application_id: int

    @classmethod
    def of(cls, start: bytes) -> "Header | None":
        """Return the header in a file's first bytes, or None if it is no database."""
        if len(start) < HEADER_SIZE or not start.startswith(_MAGIC):
            return None
        return cls._make(_FIELDS.unpack_from(start))

    @classmethod
    def of_file(cls, path: Path) -> "Header | None":
        """Return a file's header, or None if there is no database. A pipe is left unread."""
        if not path.is_file():
            return None
        with path.open("rb") as file:
            return cls.of(file.read(HEADER_SIZE))

    @property
    def is_ours(self) -> bool:
        """Whether Spielkiste has created the database."""
        return self.application_id == APPLICATION_ID

    @property
    def is_unused_copy(self) -> bool:
        """Whether it is a backup that was never written to.

        Both counts start anew in one, and each rises once if it takes word lists along.
        """
        return self.commits == self.schema_changes <= 2
