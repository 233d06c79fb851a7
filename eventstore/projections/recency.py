"""Which matches of a game were played last: a projection that orders the listings.

It knows the sitting and the minute of a match's last move, which most moves leave as they are.
Indexes on the listings' exact times would cost every move two more pages on disk.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    insert,
    select,
)

from eventstore.log.sittings import LastMove
from eventstore.projections.projection import Folded, Projection
from eventstore.projections.seals import sealed, unsealed
from eventstore.projections.shadow_index import confirm, shadow_index
from eventstore.sqlite.prepared import Prepared
from eventstore.sqlite.schema import MINUTE, match_key, metadata

recency = Table(
    "recency",
    metadata,
    match_key(),
    Column("game", Text, nullable=False),
    Column("over", Boolean, nullable=False),
    Column("sitting", Integer, nullable=False),
    Column("minute", Integer, nullable=False),
    Column("checksum", Integer, nullable=False),
    Index("recency_in_order", "game", "over", "sitting", "minute"),
)
_ORDER = ("sitting", "minute", "match_key")
_SHADOW = shadow_index("recency_twin", recency, "game", "over", *_ORDER)

_UPSERT = Prepared(insert(recency).prefix_with("OR REPLACE"))
_LAST_FIRST = Prepared(
    select(recency)
    .where(recency.c.game == bindparam("game"), recency.c.over == bindparam("over"))
    .order_by(*(column.desc() for column in recency.c[_ORDER]))
    .limit(bindparam("count"))
)


def _basis(match: Folded) -> tuple[int, int, int]:
    sitting, played = match.last_move
    return int(match.summary.over), sitting, played // MINUTE


def update(connection: Connection, match: Folded) -> None:
    """Put a match in its place."""
    stream = match.stream
    _UPSERT.run(connection, [sealed(recency, (stream.key, stream.game, *_basis(match)))])


PROJECTION = Projection(name="recency", version=1, tables=(recency,), update=update, basis=_basis)


def latest(connection: Connection, game: str, limit: int, *, over: bool) -> dict[int, LastMove]:
    """Return the last moves, by key and to the minute, of a game's last played matches.

    Beyond the limit come those that only their exact times can tell from the last one within it.
    """
    count = limit + 1
    while limit > 0:
        rows = _LAST_FIRST.rows(connection, game=game, over=over, count=count)
        confirm(connection, _SHADOW, [row[-1] for row in rows], game, over, last=count)
        places = {
            key: LastMove(sitting, minute * MINUTE)
            for key, _game, _over, sitting, minute in unsealed(rows)
        }
        cut = min(list(places.values())[:limit], default=LastMove(0, 0))
        found = {key: place for key, place in places.items() if place >= cut}
        if len(found) < count:
            return found
        count *= 2
    return {}
