"""The service's peer: Starlette on uvicorn, which commits each move as one row and passes it on.

It knows no tokens and no rules, and writes on the event loop, which is its quickest way.
"""

import asyncio
import socket
import sqlite3
import sys
from collections.abc import AsyncIterator
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from eventstore.sqlite.database import PRAGMAS


def application(folder: Path) -> Starlette:
    """Return the relay, which answers just enough for the same guests to play on it."""
    database = sqlite3.connect(folder / "relay.db", isolation_level=None)
    for pragma in PRAGMAS:
        database.execute(f"PRAGMA {pragma}")
    database.execute("CREATE TABLE events (number INTEGER PRIMARY KEY, payload BLOB)")
    queues: list[asyncio.Queue[int]] = []

    async def move(request: Request) -> Response:
        row = database.execute("INSERT INTO events (payload) VALUES (?)", (await request.body(),))
        for queue in queues:
            queue.put_nowait(row.lastrowid or 0)
        return Response(b"{}", media_type="application/json")

    async def news() -> AsyncIterator[bytes]:
        queue, version = asyncio.Queue[int](), 0
        queues.append(queue)
        while True:
            yield b'data: {"version":%d,"choices":["roll"]}\n\n' % version
            version = await queue.get()

    async def events(_request: Request) -> Response:
        return StreamingResponse(news(), media_type="text/event-stream")

    return Starlette(
        routes=[Route("/api/{token}", move, methods=["POST"]), Route("/api/{token}/events", events)]
    )


def main() -> None:
    """Print the base URL, and serve on loopback."""
    # With the protocol named, asyncio turns Nagle's algorithm off.
    listener = socket.socket(proto=socket.IPPROTO_TCP)
    listener.bind(("127.0.0.1", 0))
    listener.listen()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        application(Path(sys.argv[1])),
        proxy_headers=False,
        server_header=False,
        date_header=False,
        access_log=False,
        log_level="critical",
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
