"""One guest's place in the audience of a match: the news that wait to be sent."""

import asyncio
from collections import deque
from enum import Enum, auto

from eventstore.userdata.invitations import Guest
from ui_web.tables.table import Table


class Notice(Enum):
    """What a guest hears of besides tables."""

    PRESENCE = auto()
    """Somebody has come or gone."""
    HEARTBEAT = auto()
    """The table is still the present one."""
    REVOKED = auto()
    """The link has ended. Nothing follows."""
    CLOSED = auto()
    """The service cannot go on for now, though the link may work again. Nothing follows."""


class Subscription:
    """A queue of tables whose versions only grow.

    Attributes:
        token: The guest's link.
        guest: What that opens, as last looked up.
    """

    def __init__(self, token: str, guest: Guest, backlog: int) -> None:
        self.token = token
        self.guest = guest
        self._tables: deque[Table] = deque(maxlen=backlog)
        self._latest: Table | None = None
        self._notice: Notice | None = None
        self._arrival = asyncio.Event()

    @property
    def ended(self) -> bool:
        """Whether nothing more will be queued."""
        return self._notice in (Notice.REVOKED, Notice.CLOSED)

    def begin_at(self, table: Table) -> None:
        """Start with this table, and drop what led up to it."""
        later = [queued for queued in self._tables if queued.version > table.version]
        self._tables.clear()
        self._latest = None
        for each in (table, *later):
            self.offer(each)

    def offer(self, table: Table) -> None:
        """Queue a table, if it is news."""
        if not self.ended and (self._latest is None or table.version > self._latest.version):
            self._latest = table
            self._tables.append(table)
            self._arrival.set()

    def recheck(self, guest: Guest | None) -> None:
        """Take note of what the token opens now: perhaps nothing, or a way on to the next match."""
        if guest is None:
            self.notify(Notice.REVOKED)
        elif guest != self.guest:
            self.guest = guest
            if self._latest is not None and not self._tables and not self.ended:
                self._tables.append(self._latest)
                self._arrival.set()

    def notify(self, notice: Notice) -> None:
        """Have a notice follow the queued tables. A revocation takes their place."""
        if not self.ended:
            self._notice = notice
            if notice is Notice.REVOKED:
                self._tables.clear()
            self._arrival.set()

    async def next(self) -> Table | Notice:
        """Wait for the next table or notice."""
        if self._tables:
            # A long queue must not keep everyone else waiting.
            await asyncio.sleep(0)
        while not self._tables and self._notice is None:
            self._arrival.clear()
            await self._arrival.wait()
        if self._tables:
            return self._tables.popleft()
        notice = self._notice or Notice.PRESENCE
        if not self.ended:
            self._notice = None
        return notice
