"""Rows that end in the checksum of all their other columns."""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Table

from eventstore.projections.projection import StaleRowError
from eventstore.sqlite.checksum import checksum


def sealed(table: Table, fields: Sequence[object]) -> dict[str, object]:
    """Return the values to insert for a row, given all but its checksum in the table's order."""
    return dict(zip(table.c.keys(), (*fields, checksum(*fields)), strict=True))


def unsealed(rows: Iterable[Sequence[Any]]) -> list[Sequence[Any]]:
    """Return rows without their checksums, or raise StaleRowError if one fails it."""
    found: list[Sequence[Any]] = []
    for *fields, stored in rows:
        if stored != checksum(*fields):
            raise StaleRowError
        found.append(fields)
    return found
