"""What a projection is: tables that follow from the log, and the functions that fill them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Table

from core.engine.journal import Summary
from core.people.state import People
from core.support.errors import Damaged
from core.support.language import _
from eventstore.log import reader
from eventstore.log.history import History
from eventstore.log.sittings import LastMove
from eventstore.log.streams import Stream


class Folded(NamedTuple):
    """A match as projections see it.

    Attributes:
        stream: Where its events are.
        summary: What follows from them.
        last_move: Its place in the order of play, which holds whatever the clock has said.
        won_at: When the win came, if the summary has placings.
    """

    stream: Stream
    summary: Summary
    last_move: LastMove
    won_at: int = 0

    @classmethod
    def of(cls, stream: Stream, summary: Summary, history: History) -> "Folded":
        """Return a match whose whole history has been read."""
        won_at = history.time_of(summary.deciding_event) if summary.placings else 0
        return cls(stream, summary, history.last_move, won_at)

    @classmethod
    def appended(
        cls, connection: Connection, stream: Stream, summary: Summary, last_move: LastMove
    ) -> "Folded":
        """Return a match whose latest events have just been stored in this transaction."""
        won_at = (
            reader.time_of(connection, stream, summary.deciding_event) if summary.placings else 0
        )
        return cls(stream, summary, last_move, won_at)


class Regrouping(NamedTuple):
    """A rename, a merge or a split."""

    before: People
    after: People

    @property
    def persons(self) -> set[str]:
        """The people, before and after, who have gained or lost a name. Nobody else is affected."""
        owners = (
            (self.before.resolve(name), self.after.resolve(name))
            for name in (*self.before.links, *self.after.links)
        )
        return {person for was, now in owners if was != now for person in (was, now)}


class StaleRowError(Damaged):
    """A row of a projection is missing or fails its checksum, so it has to be rebuilt."""

    def __init__(self) -> None:
        super().__init__(_("The lists and scores have to be brought up to date."))


@dataclass(frozen=True, kw_only=True)
class Projection:
    """Tables that can be dropped at any time, because folding the log brings them back.

    Attributes:
        name: Its key among the stored versions.
        version: Raise it whenever the same events would give other rows, also through a game's
            preview or scoring. Every database then rebuilds this projection by itself.
        tables: Its tables. The rows of one with a ``match_key`` go when their match is deleted.
        update: Brings the rows up to date with a match that has new events.
        basis: Returns all that ``update`` makes a match's rows from, if most moves leave that as
            it is. Those moves then pass the projection over.
        forget: Takes a match that is about to be deleted out of the other tables.
        fill: Fills the empty tables, if there is a quicker way than ``update`` for each match.
        follow: Moves rows to the people whom their stored names now belong to. A projection that
            has it resolves names through ``identities.current`` in ``update`` and ``fill``.
    """

    name: str
    version: int
    tables: tuple[Table, ...]
    update: Callable[[Connection, Folded], None]
    basis: Callable[[Folded], object] | None = None
    forget: Callable[[Connection, Stream], None] | None = None
    fill: Callable[[Connection, Sequence[Folded]], None] | None = None
    follow: Callable[[Connection, Regrouping], None] | None = None

    def derive(self, connection: Connection, matches: Sequence[Folded]) -> None:
        """Replace the tables by what these matches give."""
        # Deleting would go row by row, and so leave behind what damage has hidden.
        for table in self.tables:
            table.drop(connection, checkfirst=True)
            table.create(connection)
        if self.fill is not None:
            self.fill(connection, matches)
            return
        for match in matches:
            self.update(connection, match)
