"""The fold of the people's stream that the projections go by: ``current`` says who a name is.

It is kept as one row, so a write never reads the stream, and damage there cannot stop play. If a
rebuild folds the stream to anything else, it rebuilds every projection.
"""

import json
from functools import lru_cache

from sqlalchemy import Column, Connection, Integer, LargeBinary, Table, delete, insert, select

from core.people.avatars import Avatar
from core.people.state import People
from eventstore.projections.projection import StaleRowError
from eventstore.sqlite.checksum import checksum
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import metadata

# Part of the checksum. Raise it when the fold or the form of the row changes.
_VERSION = 2

identities = Table(
    "identities",
    metadata,
    Column("body", LargeBinary, nullable=False),
    Column("checksum", Integer, nullable=False),
)
_ALL = Prepared(select(identities))


def current(connection: Connection) -> People:
    """Return who is who in this transaction, or raise StaleRowError."""
    rows = _ALL.rows(connection)
    if len(rows) != 1:
        raise StaleRowError
    return _decoded(*rows[0])


def store(connection: Connection, people: People) -> None:
    """Replace the row."""
    body = json.dumps([people.links, people.avatars, sorted(people.apart)], sort_keys=True).encode()
    connection.execute(delete(identities))
    connection.execute(insert(identities), {"body": body, "checksum": checksum(_VERSION, body)})


def derive(connection: Connection, people: People) -> None:
    """Start the table afresh, in case it is missing or damaged."""
    identities.drop(connection, checkfirst=True)
    identities.create(connection)
    store(connection, people)


@lru_cache(maxsize=4)
def _decoded(body: bytes, stored: int) -> People:
    if stored != checksum(_VERSION, body):
        raise StaleRowError
    links, avatars, apart = json.loads(body)
    chosen = {name: Avatar(*avatar) for name, avatar in avatars.items()}
    return People(links, chosen, frozenset(map(tuple, apart)))
