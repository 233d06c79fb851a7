"""The service on a thread of its own, for the window and for ``spielkiste serve``."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from eventstore.store import EventStore
from eventstore.userdata.invitations import Invitations
from ui_web.failure_log import FailureLog
from ui_web.http.listener import PortTakenError, listen
from ui_web.http.server import Server
from ui_web.limits import DEFAULT_LIMITS, Limits
from ui_web.tables.hub import Hub

_LONGEST_STOP_SECONDS = 2


class _Run(NamedTuple):
    loop: asyncio.AbstractEventLoop
    hub: Hub
    server: Server
    deaf: threading.Event


class BackgroundService:
    """Serves a data folder's invited matches. Call its methods from one thread.

    Args:
        store: The matches. The caller may go on using it.
        folder: The data folder, with the invitations and the log.
        on_change: Is given a match's id, on the service's thread, after the service has stored a
            move, and whenever a stream opens or closes.
        limits: The limits and timings.
    """

    def __init__(
        self,
        store: EventStore,
        folder: Path,
        on_change: Callable[[str], object] = lambda _match_id: None,
        limits: Limits = DEFAULT_LIMITS,
    ) -> None:
        self._store = store
        self._invitations = Invitations(folder)
        self._log = FailureLog(folder)
        self._on_change = on_change
        self._limits = limits
        self._attended: set[str] = set()
        self._run: _Run | None = None
        self._thread: threading.Thread | None = None

    def start(self, host: str, port: int, *, or_any_port: bool = False) -> int:
        """Listen on this address alone, in place of any earlier one, and return the port.

        Port 0 picks a free one, and with ``or_any_port`` so does a port that cannot be had.

        Raises:
            CannotListenError: The address is not this computer's; or, as PortTakenError, the port
                cannot be had.
        """
        self.stop()
        try:
            listener = listen(host, port)
        except PortTakenError:
            if not or_any_port:
                raise
            listener = listen(host, 0)
        bound: int = listener.getsockname()[1]
        loop, deaf = asyncio.new_event_loop(), threading.Event()
        limits, log = self._limits, self._log
        loop.set_exception_handler(self._note)
        hub = Hub(
            loop, self._store, self._invitations, limits, log, self._attended, self._on_change
        )
        self._run = _Run(loop, hub, Server(hub, limits, log, deaf.set), deaf)
        self._thread = threading.Thread(
            target=self._serve, args=(self._run, listener), name="spielkiste-service", daemon=True
        )
        self._thread.start()
        return bound

    def stop(self) -> None:
        """Free the port and end the streams. The thread winds down by itself."""
        if (run := self._run) is not None:
            self._soon(run.server.stop)
            self._run = None
            run.deaf.wait(_LONGEST_STOP_SECONDS)

    def wait(self, seconds: float | None = None) -> bool:
        """Wait for the thread to end, which it does after ``stop``; return whether it has."""
        if self._thread is not None:
            self._thread.join(seconds)
        return self._thread is None or not self._thread.is_alive()

    def connected(self, match_id: str) -> Mapping[str | None, int]:
        """Return a match's open streams by seat, the watchers' under None."""
        return {} if self._run is None else self._run.hub.connected(match_id)

    def changed(self, match_id: str) -> None:
        """Send a change of a match or its invitation to its guests now, not at the next poll."""
        if self._run is not None and self.connected(match_id):
            self._soon(self._run.hub.look_now)

    def attend(self, match_id: str, attended: bool) -> None:
        """Say whether the caller plays a match's computer seats, and all that have no guest."""
        (self._attended.add if attended else self._attended.discard)(match_id)

    def _soon(self, call: Callable[[], object]) -> None:
        if self._run is not None:
            # The loop is closed if the service has failed, which the log then says.
            with suppress(RuntimeError):
                self._run.loop.call_soon_threadsafe(call)

    def _serve(self, run: _Run, listener: socket.socket) -> None:
        with listener, asyncio.Runner(loop_factory=lambda: run.loop) as runner:
            try:
                runner.run(run.server.serve([listener]))
            except Exception as failure:
                self._log.note(failure)
            finally:
                run.hub.release()
                run.deaf.set()

    def _note(self, _loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if failure := context.get("exception"):
            self._log.note(failure)
