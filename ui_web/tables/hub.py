"""Brings guests and matches together: checks links, passes on news, and paces the computers."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from core.support.errors import Error, Refused
from eventstore.store import EventStore
from eventstore.userdata.invitations import Guest, Invitations
from ui_web.failure_log import FailureLog
from ui_web.limits import Limits
from ui_web.refusals import ServiceReason
from ui_web.tables.authority import Authority, Move
from ui_web.tables.move_queue import MoveQueue
from ui_web.tables.subscription import Notice, Subscription
from ui_web.tables.table import Table

Parameters = ParamSpec("Parameters")
ResultT = TypeVar("ResultT")


@dataclass
class _Room:
    """A match with at least one open stream."""

    audience: list[Subscription] = field(default_factory=list)
    table: Table | None = None
    computer: asyncio.Task[None] | None = None

    def notify(self, notice: Notice) -> None:
        for subscription in self.audience:
            subscription.notify(notice)


class Hub:
    """Lives on the event loop, and leaves all that waits for the database to one thread.

    Args:
        loop: The event loop.
        store: The matches.
        invitations: The links to them.
        limits: The limits and timings.
        log: Takes the failures that no request is there to report.
        attended: The matches that are being played at the window, computer seats included.
        on_change: Is given a match's id after a move was stored, or a stream opened or closed.
    """

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        store: EventStore,
        invitations: Invitations,
        limits: Limits,
        log: FailureLog,
        attended: Container[str],
        on_change: Callable[[str], object],
    ) -> None:
        self._loop = loop
        self._invitations = invitations
        self._limits = limits
        self._log = log
        self._attended = attended
        self._on_change = on_change
        self._authority = Authority(store, self._announce)
        self._moves = MoveQueue(self._authority)
        self._worker = ThreadPoolExecutor(1, "spielkiste-store")
        self._rooms: dict[str, _Room] = {}
        self._connected: dict[str, Mapping[str | None, int]] = {}
        self._look_now = asyncio.Event()
        self._closed = False

    # For requests

    def guest(self, token: str) -> Guest:
        """Return what a token opens, or raise Refused."""
        guest = self._invitations.guests().get(token)
        if guest is None:
            raise Refused.because(ServiceReason.UNKNOWN_LINK)
        return guest

    async def present(self, guest: Guest) -> Table:
        """Return a guest's match as it is stored now."""
        return await self._ask(self._authority.present, guest.match_id)

    async def play(self, guest: Guest, version: int, command: str) -> Table:
        """Store a guest's command and return what it leads to, or raise Refused."""
        outcome = self._moves.add(Move(guest.match_id, guest.seat, version, command))
        self._worker.submit(self._moves.store)
        table = await asyncio.wrap_future(outcome)
        self._tell_host(guest.match_id)
        return table

    @asynccontextmanager
    async def subscribed(self, token: str) -> AsyncIterator[Subscription]:
        """Yield a subscription that begins with the present table, or raise Refused."""
        guest, most = self.guest(token), self._limits.streams_per_link
        if self.connected(guest.match_id).get(guest.seat, 0) >= most:
            raise Refused.because(ServiceReason.TOO_MANY_STREAMS, limit=most)
        subscription = Subscription(token, guest, self._limits.backlog)
        # It joins before the table is read, so that no change can fall in between.
        room = self._rooms.setdefault(guest.match_id, _Room())
        room.audience.append(subscription)
        self._count(guest.match_id, room)
        try:
            table = await self.present(guest)
            subscription.begin_at(table)
            self._publish(table)
            yield subscription
        finally:
            room.audience.remove(subscription)
            self._count(guest.match_id, room)

    def waits_in_vain(self, match_id: str) -> bool:
        """Whether a person is in turn who has neither a page open nor the host's window."""
        room = self._rooms.get(match_id)
        turn = room.table.session().turn if room and room.table else None
        if turn is None or turn.bot is not None or match_id in self._attended:
            return False
        return turn.seat not in self.connected(match_id)

    # For the host

    def connected(self, match_id: str) -> Mapping[str | None, int]:
        """Return the open streams by seat, the watchers' under None. Any thread may ask."""
        return self._connected.get(match_id, {})

    def look_now(self) -> None:
        """Look for other writers' changes without waiting for the next poll."""
        self._look_now.set()

    async def run(self) -> None:
        """Pass on what other writers store, and keep the streams alive, until ``close``."""
        heartbeat = self._loop.time() + self._limits.heartbeat
        while not self._closed:
            self._look_now.clear()
            if self._rooms:
                await self._refresh()
            # Only after a look at the store, so that it vouches for the table.
            if self._loop.time() >= heartbeat:
                heartbeat = self._loop.time() + self._limits.heartbeat
                for room in self._rooms.values():
                    room.notify(Notice.HEARTBEAT)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._limits.poll):
                    await self._look_now.wait()

    def close(self) -> None:
        """End every stream, and tell those whose link has just been revoked."""
        self._closed = True
        self._look_now.set()
        self._recheck_links(*self._rooms.values())
        for room in self._rooms.values():
            room.notify(Notice.CLOSED)
            _stop_computer(room)

    def release(self) -> None:
        """Wait for the last write, and end the thread."""
        self._worker.shutdown(cancel_futures=True)

    def _ask(
        self, call: Callable[Parameters, ResultT], *args: Parameters.args, **_: Parameters.kwargs
    ) -> asyncio.Future[ResultT]:
        return self._loop.run_in_executor(self._worker, call, *args)

    def _announce(self, table: Table) -> None:
        self._loop.call_soon_threadsafe(self._publish, table)

    def _publish(self, table: Table) -> None:
        room = self._rooms.get(table.match_id)
        if room is None:
            return
        if self._closed:
            room.notify(Notice.CLOSED)
        elif room.table is None or table.version > room.table.version:
            room.table = table
            # A link that was revoked before this move must not see it.
            self._recheck_links(room)
            for subscription in room.audience:
                subscription.offer(table)
            _stop_computer(room)
            if table.session().plays_itself:
                room.computer = self._loop.create_task(self._play_computer(table))

    async def _play_computer(self, table: Table) -> None:
        """Try until the match has moved on or the last guest has left, which cancels this."""
        while True:
            await asyncio.sleep(self._limits.pace)
            if table.match_id not in self._attended:
                try:
                    await self._ask(self._store_computers_command, table)
                except Exception as failure:
                    self._log.note(failure)

    def _store_computers_command(self, table: Table) -> None:
        self._authority.play_computer(table.match_id, table.version)
        # From the worker, because the new table cancels the task that waits for it.
        self._tell_host(table.match_id)

    async def _refresh(self) -> None:
        self._recheck_links(*self._rooms.values())
        versions = {key: room.table.version for key, room in self._rooms.items() if room.table}
        failures: Mapping[str, Exception]
        try:
            failures = await self._ask(self._authority.refresh, versions)
        except Exception as failure:
            failures = dict.fromkeys(versions, failure)
        for match_id, cause in failures.items():
            if room := self._rooms.get(match_id):
                self._give_up(room, cause)

    def _recheck_links(self, *rooms: _Room) -> None:
        try:
            guests = self._invitations.guests()
        except Error as failure:
            for room in rooms:
                self._give_up(room, failure)
            return
        for room in rooms:
            for subscription in room.audience:
                subscription.recheck(guests.get(subscription.token))

    def _give_up(self, room: _Room, cause: Exception) -> None:
        """End a room's streams: one that stayed open would pass an old table for the present."""
        if isinstance(cause, Refused):
            room.notify(Notice.REVOKED)
        else:
            self._log.note(cause)
            room.notify(Notice.CLOSED)

    def _count(self, match_id: str, room: _Room) -> None:
        if room.audience:
            self._connected[match_id] = Counter(one.guest.seat for one in room.audience)
            room.notify(Notice.PRESENCE)
        else:
            del self._rooms[match_id], self._connected[match_id]
            _stop_computer(room)
            if not self._closed:
                self._worker.submit(self._authority.forget, match_id)
        self._tell_host(match_id)

    def _tell_host(self, match_id: str) -> None:
        # In a call of its own, so that a failure there cannot pass for one of the move.
        self._loop.call_soon_threadsafe(self._on_change, match_id)


def _stop_computer(room: _Room) -> None:
    if room.computer is not None:
        room.computer.cancel()
        room.computer = None
