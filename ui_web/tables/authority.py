"""The one place where the service reads and changes matches."""

from collections import OrderedDict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from core.engine.refusals import MatchReason
from core.support.errors import Conflict, Error, Refused
from core.turns.match import TurnMatch
from core.turns.session import Session
from eventstore.store import EventStore
from ui_web.refusals import ServiceReason
from ui_web.tables.table import Table

_TABLES_KEPT = 256


class Move(NamedTuple):
    """A guest's command, and the version that it is meant for."""

    match_id: str
    seat: str | None
    version: int
    command: str


class OutOfDate(Refused):
    """A command was meant for another version than the present one.

    Attributes:
        table: The present one.
    """

    table: Table

    @classmethod
    def beside(cls, table: Table) -> "OutOfDate":
        """Return the refusal that brings this table along."""
        refusal = cls.because(MatchReason.OUT_OF_DATE)
        refusal.table = table
        return refusal


class Authority:
    """Decides every command against what is stored, whichever program has stored it.

    Its methods wait for the disk; call them from one thread. Each can raise Refused for a match
    that is gone, Damaged and StorageError.

    Args:
        store: The matches.
        announce: Is told of each version in turn, once it is on disk, at times more than once.
    """

    def __init__(self, store: EventStore, announce: Callable[[Table], object]) -> None:
        self._store = store
        self._announce = announce
        self._tables: OrderedDict[str, Table] = OrderedDict()

    def present(self, match_id: str) -> Table:
        """Return a match as it is stored now."""
        known = self._tables.get(match_id)
        try:
            return self._load(match_id) if known is None else self._catch_up(known)
        except Conflict:
            # It was deleted, but may have been imported again since.
            self.forget(match_id)
            return self._load(match_id)

    def play(self, match_id: str, seat: str | None, version: int, command: str) -> Table:
        """Store a guest's command and return what it leads to, or raise Refused."""
        # The append checks the version itself, so only a refusal needs a look at the store.
        if (known := self._tables.get(match_id)) and known.version == version:
            with suppress(Refused):
                return self._submit(known, seat, command)
        table = self.present(match_id)
        if table.version != version:
            raise OutOfDate.beside(table)
        return self._submit(table, seat, command)

    def play_together(self, moves: Sequence[Move]) -> list[Table]:
        """Store several matches' commands in one commit; if any fails, raise and store none."""
        sessions = [
            (self._tables.get(m.match_id) or self.present(m.match_id)).session() for m in moves
        ]
        with self._store.all_or_nothing():
            for session, move in zip(sessions, moves, strict=True):
                session.submit(move.seat or "", move.command, move.version)
        return [self._adopt(session) for session in sessions]

    def play_computer(self, match_id: str, version: int) -> None:
        """Store the command of the computer in turn, unless somebody has been quicker."""
        table = self.present(match_id)
        if table.version == version:
            session = table.session()
            try:
                session.play_automatically()
            except Conflict:
                self.present(match_id)
            else:
                self._adopt(session)

    def refresh(self, versions: Mapping[str, int]) -> dict[str, Error]:
        """Catch up on the matches that have left these versions; return why some cannot be."""
        stored, failures = self._store.versions(versions), {}
        for match_id, version in versions.items():
            if stored.get(match_id) != version:
                try:
                    self.present(match_id)
                except Error as failure:
                    failures[match_id] = failure
        return failures

    def forget(self, match_id: str) -> None:
        """Free a match's memory. It is loaded again when it is asked for."""
        self._tables.pop(match_id, None)

    def _submit(self, table: Table, seat: str | None, command: str) -> Table:
        if seat is None:
            raise Refused.because(ServiceReason.ONLY_WATCHING)
        session = table.session()
        try:
            session.submit(seat, command, table.version)
        except Conflict:
            raise OutOfDate.beside(self.present(table.match_id)) from None
        return self._adopt(session)

    def _load(self, match_id: str) -> Table:
        try:
            match = self._store.load(match_id)
        except (Refused, Conflict):
            raise Refused.because(ServiceReason.UNKNOWN_LINK) from None
        if not isinstance(match, TurnMatch):
            raise Refused.because(ServiceReason.UNKNOWN_LINK)
        return self._publish(Table(match.journal, match.timeline))

    def _catch_up(self, table: Table) -> Table:
        for batch in table.journal.read(table.version):
            table = self._publish(Table(table.journal, table.timeline.after_stored([batch])))
        return table

    def _adopt(self, session: Session[Any]) -> Table:
        return self._publish(Table(session.match.journal, session.match.timeline))

    def _publish(self, table: Table) -> Table:
        self._tables[table.match_id] = table
        self._tables.move_to_end(table.match_id)
        if len(self._tables) > _TABLES_KEPT:
            self._tables.popitem(last=False)
        self._announce(table)
        return table
