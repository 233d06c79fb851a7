"""The limits on connections, which uvicorn lacks: slow clients, dead phones, and too many."""

import asyncio
import socket
import sys
from contextlib import suppress
from http import HTTPStatus
from typing import Any

import h11
from uvicorn.protocols.http.h11_impl import H11Protocol

from core.support.errors import Refused
from core.support.language import speaking
from ui_web.http.responses import refusal_response
from ui_web.limits import Limits
from ui_web.refusals import ServiceReason

_STEP_BYTES = 2048
_SEND_BUFFER_BYTES = 64 * 1024
# The option that limits how long sent data may stay unacknowledged, and its units in a second.
_GIVE_UP_OPTION = {"linux": (18, 1000), "darwin": (0x80, 1), "win32": (5, 1)}.get(sys.platform)


class Connections:
    """All open connections, the one with the oldest request first."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.most = _affordable(limits.connections)
        self._open: dict[Connection, None] = {}

    def admit(self, newcomer: "Connection") -> bool:
        """Add a connection if there is room, or room can be made."""
        if len(self._open) >= self.most:
            # Only a valid token keeps a connection busy, so strangers cannot lock guests out.
            idle = next((one for one in self._open if one.waits_for_client), None)
            if idle is None:
                return False
            idle.abort()
        self._open[newcomer] = None
        return True

    def renew(self, connection: "Connection") -> None:
        """Make a connection the last to give way."""
        if connection in self._open:
            self._open[connection] = self._open.pop(connection)

    def forget(self, connection: "Connection") -> None:
        """Free a connection's place."""
        self._open.pop(connection, None)

    def abort_all(self) -> None:
        """Drop every connection."""
        for connection in list(self._open):
            connection.abort()


class Connection(H11Protocol):
    """uvicorn's HTTP/1.1, which here waits for a client only so long."""

    def __init__(self, among: Connections, **options: Any) -> None:  # noqa: ANN401 - uvicorn's
        super().__init__(**options)
        self._among = among
        self._limits = among.limits
        self._timer: asyncio.TimerHandle | None = None

    @property
    def waits_for_client(self) -> bool:
        """Whether the client has yet to send a whole request, or to accept what it was sent."""
        cycle = self.cycle
        answering = cycle is not None and not cycle.more_body and not cycle.response_complete
        return not answering or self.flow.write_paused or self.transport.is_closing()

    def abort(self) -> None:
        """Drop the connection with whatever is unsent."""
        self._among.forget(self)
        self.transport.abort()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        """Admit the connection, or refuse it at once."""
        super().connection_made(transport)
        _tune(transport.get_extra_info("socket"), self._limits.patience)
        self._restart_timer()
        if not self._among.admit(self):
            self._refuse(ServiceReason.TOO_MANY_CONNECTIONS, limit=self._among.most)

    def connection_lost(self, exc: Exception | None) -> None:
        """Free its place."""
        self._among.forget(self)
        if self._timer is not None:
            self._timer.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        """Parse in steps, because h11 measures only those headers that are still incomplete."""
        for start in range(0, len(data), _STEP_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[start : start + _STEP_BYTES])

    def on_response_complete(self) -> None:
        """Begin to wait for the next request."""
        self._among.renew(self)
        self._restart_timer()
        super().on_response_complete()

    def pause_writing(self) -> None:
        """Begin to wait for the client to read."""
        self._restart_timer()
        super().pause_writing()

    def send_400_response(self, msg: str) -> None:
        """Refuse what is not HTTP in the way that everything else is refused."""
        if self.conn.our_state not in (h11.IDLE, h11.SEND_RESPONSE):
            self.transport.close()
        elif self.conn.our_state is h11.IDLE and self._head_is_too_large():
            self._refuse(ServiceReason.HEAD_TOO_LARGE, limit=self._limits.head_bytes)
        else:
            self._refuse(ServiceReason.NOT_HTTP)

    def _head_is_too_large(self) -> bool:
        return len(self.conn.trailing_data[0]) > self._limits.head_bytes

    def _refuse(self, reason: ServiceReason, **details: object) -> None:
        with speaking("en"):
            response = refusal_response(Refused.because(reason, **details))
        status = HTTPStatus(response.status_code)
        lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), b"connection: close"]
        lines += [b"%s: %s" % header for header in response.raw_headers]
        self.transport.write(b"\r\n".join([*lines, b"", bytes(response.body)]))
        self.transport.close()

    def _restart_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self.loop.call_later(self._limits.patience, self._lose_patience)

    def _lose_patience(self) -> None:
        if self.waits_for_client:
            self.abort()
        elif self in self.connections:
            self._restart_timer()


def _tune(connection: socket.socket, patience: float) -> None:
    with suppress(OSError):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        # A phone that sleeps or leaves the network closes nothing. It only misses the heartbeat.
        if _GIVE_UP_OPTION is not None:
            option, per_second = _GIVE_UP_OPTION
            connection.setsockopt(socket.IPPROTO_TCP, option, max(1, round(patience * per_second)))


def _affordable(connections: int) -> int:
    """Return how many connections leave the program half of its open files, for the matches."""
    if sys.platform == "win32":
        return connections
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * connections if hard == resource.RLIM_INFINITY else min(2 * connections, hard)
    if soft == resource.RLIM_INFINITY or soft >= 2 * connections:
        return connections
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        soft = wanted
    return soft // 2
