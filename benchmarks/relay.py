"""From a guest's move to its arrival at three others, beside a bare Starlette relay."""

import asyncio
from collections.abc import Iterator, Sequence
from statistics import median

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.figure import Figure
from benchmarks.harness.guests import party, serve_arguments, server, shared_matches

_REACH = 2
_MOVES = 700


def measure() -> Iterator[Figure]:
    """Yield both median times."""
    with folder_on_disk() as folder:
        (tokens,) = shared_matches(folder, 1)
        with (
            server(*serve_arguments(folder)) as (_pid, port),
            server("benchmarks.harness.bare_relay", str(folder)) as (_peers_pid, peers_port),
        ):
            ours, peers = asyncio.run(_in_turns(port, peers_port, tokens))
    yield Figure.of_times("A move reaches three other guests", ours, peers, "bare relay", _REACH)


async def _in_turns(port: int, peers_port: int, tokens: Sequence[str]) -> tuple[float, float]:
    async with party(port, tokens) as guests, party(peers_port, tokens) as peers_guests:
        times = [(await guests.move(), await peers_guests.move()) for _ in range(_MOVES)]
    ours, peers = zip(*times, strict=True)
    return median(ours), median(peers)
