"""uvicorn, set up for the service and tied to the hub's life."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial
from typing import cast

import uvicorn

from ui_web.failure_log import FailureLog
from ui_web.http.connections import Connection, Connections
from ui_web.http.listener import BACKLOG
from ui_web.http.routes import Routes
from ui_web.limits import Limits
from ui_web.tables.hub import Hub

_SECONDS_FOR_LAST_WORDS = 0.5


class Server(uvicorn.Server):
    """Serves a hub until ``stop``.

    Args:
        hub: The matches in play.
        limits: The limits and timings.
        log: Takes the failures.
        on_deaf: Is called once the port is free again.
    """

    def __init__(
        self, hub: Hub, limits: Limits, log: FailureLog, on_deaf: Callable[[], object]
    ) -> None:
        self._hub = hub
        self._on_deaf = on_deaf
        self._connections = Connections(limits)
        self._stopping = asyncio.Event()
        config = uvicorn.Config(
            Routes(hub, limits, log).application(),
            http=cast("type[asyncio.Protocol]", partial(Connection, self._connections)),
            ws="none",
            lifespan="off",
            backlog=BACKLOG,
            workers=1,
            h11_max_incomplete_event_size=limits.head_bytes,
            # Anyone could claim any address in them.
            proxy_headers=False,
            # Addresses hold tokens, and a stranger's bad requests must not fill the terminal.
            access_log=False,
            log_config=None,
            log_level="critical",
        )
        super().__init__(config)

    def stop(self) -> None:
        """Begin to shut down. Call it on the server's loop."""
        self._stopping.set()

    async def main_loop(self) -> None:
        """Run the hub. Unlike uvicorn's own loop, this one notices ``stop`` at once."""
        self._polling = asyncio.create_task(self._hub.run())
        await self._stopping.wait()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Free the port, end the streams, and give what is under way a moment to finish."""
        for listener in self.servers:
            listener.close()
        self._hub.close()
        self._on_deaf()
        asyncio.get_running_loop().call_later(_SECONDS_FOR_LAST_WORDS, self._connections.abort_all)
        await super().shutdown(sockets)
        await self._polling
