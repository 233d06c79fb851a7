"""Guests who play over loopback, with as little work of their own as HTTP allows."""

import asyncio
import json
import random
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, closing, contextmanager
from pathlib import Path
from time import perf_counter
from typing import Any

from eventstore.store import EventStore
from eventstore.userdata.invitations import Invitations

COLOURS = ("yellow", "green", "red", "black")
LOOPBACK = "127.0.0.1"

# A server that is this far behind has missed every target, and would take minutes to catch up.
_HOPELESS_SECONDS = 5


def shared_matches(folder: Path, count: int) -> list[list[str]]:
    """Start matches of four people, and return each one's tokens."""
    players = [f"{colour}:human:Guest {number}" for number, colour in enumerate(COLOURS, 1)]
    with closing(EventStore(folder)) as store:
        ids = [store.new("madn", {"players": players}, seed).id for seed in range(1, count + 1)]
    invitations = Invitations(folder)
    return [list(invitations.invite(match_id, COLOURS).seats.values()) for match_id in ids]


@contextmanager
def server(*arguments: str) -> Iterator[tuple[int, int]]:
    """Run a module that prints its base URL, and yield its process id and its port."""
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout is not None
            yield process.pid, int(process.stdout.readline().rpartition(":")[2])
        finally:
            process.kill()


def serve_arguments(folder: Path) -> tuple[str, ...]:
    """Return what ``server`` takes to run ``spielkiste serve``."""
    return "spielkiste", "--data-dir", str(folder), "serve", "--port", "0"


class Party:
    """The guests of one match, each with an open stream. They choose at random."""

    def __init__(
        self,
        tokens: Sequence[str],
        streams: Sequence[asyncio.StreamReader],
        moves: tuple[asyncio.StreamReader, asyncio.StreamWriter],
    ) -> None:
        self._tokens = tokens
        self._streams = streams
        self._answers, self._requests = moves
        self._tables: list[Any] = []
        self._chance = random.Random(1)

    async def arrive(self) -> None:
        """Take each stream's first table."""
        self._tables = [json.loads(await _next_data(stream)) for stream in self._streams]

    async def play(self, moves: int, interval: float, first: float) -> list[float]:
        """Move by the clock, and return each move's seconds from when it was due."""
        times = []
        for number in range(moves):
            due = first + number * interval
            await asyncio.sleep(due - perf_counter())
            late = max(perf_counter() - due, 0)
            times.append(late + await self.move())
            if late > _HOPELESS_SECONDS:
                break
        return times

    async def move(self) -> float:
        """Make a move, and return the seconds until all the other guests had it."""
        mover = next(number for number, table in enumerate(self._tables) if table["choices"])
        table = self._tables[mover]
        move = {"version": table["version"], "command": self._chance.choice(table["choices"])}
        body = json.dumps(move)
        head = f"POST /api/{self._tokens[mover]} HTTP/1.1\r\nHost: {LOOPBACK}\r\n"
        start = perf_counter()
        self._requests.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        others = [stream for number, stream in enumerate(self._streams) if number != mover]
        news = [await _next_data(stream) for stream in others]
        seconds = perf_counter() - start
        news.insert(mover, await _next_data(self._streams[mover]))
        self._tables = [json.loads(data) for data in news]
        answer = await self._answers.readuntil(b"\r\n\r\n")
        await self._answers.readexactly(int(answer.split(b"content-length:")[1].split()[0]))
        arrived = all(each["version"] > move["version"] for each in self._tables)
        if not (answer.startswith(b"HTTP/1.1 200") and arrived):
            raise RuntimeError("a move has not arrived")
        return seconds


@asynccontextmanager
async def party(port: int, tokens: Sequence[str]) -> AsyncIterator[Party]:
    """Connect the guests of one match. They share one connection for their moves."""
    with ExitStack() as connections:
        pairs = [await asyncio.open_connection(LOOPBACK, port) for _ in range(len(tokens) + 1)]
        for _reader, writer in pairs:
            connections.callback(writer.close)
        for token, (_reader, writer) in zip(tokens, pairs, strict=False):
            writer.write(f"GET /api/{token}/events HTTP/1.1\r\nHost: {LOOPBACK}\r\n\r\n".encode())
        guests = Party(tokens, [reader for reader, _writer in pairs[:-1]], pairs[-1])
        await guests.arrive()
        yield guests


async def play_side_by_side(
    port: int, matches: Sequence[Sequence[str]], moves: int, interval: float
) -> list[float]:
    """Make so many moves in each match, spread evenly in time, and return the seconds of all."""
    async with AsyncExitStack() as stack:
        parties = [await stack.enter_async_context(party(port, tokens)) for tokens in matches]
        now, step = perf_counter(), interval / len(parties)
        games = (one.play(moves, interval, now + n * step) for n, one in enumerate(parties))
        return [seconds for times in await asyncio.gather(*games) for seconds in times]


async def _next_data(stream: asyncio.StreamReader) -> bytes:
    # Each event is a chunk of its own, so the chunks' sizes never fall inside one.
    await stream.readuntil(b"data: ")
    return await stream.readuntil(b"\n\n")
