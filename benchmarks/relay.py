"""From a guest's move to its arrival at three others, beside a bare Starlette relay."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.harness.figure import Figure
from benchmarks.harness.guests import party, serve_arguments, server, shared_matches

_REACH = 2
_MOVES = 700


def measure() -> Iterator[Figure]:
    """Yield both median times."""
    # Not the system's temporary folder, which may be in memory.
    with TemporaryDirectory(dir=Path.home()) as name:
        folder = Path(name)
        (tokens,) = shared_matches(folder, 1)
        with (
            server(*serve_arguments(folder)) as (_pid, port),
            server("benchmarks.harness.bare_relay", name) as (_peers_pid, peers_port),
        ):
            ours, peers = asyncio.run(_in_turns(port, peers_port, tokens))
    yield Figure(
        "A move reaches three other guests",
        f"{1000 * ours:.2f} ms ({ours / peers:.2f} x)",
        f"at most {_REACH} x",
        ours <= _REACH * peers,
        peer=f"bare relay {1000 * peers:.2f} ms",
    )


async def _in_turns(port: int, peers_port: int, tokens: Sequence[str]) -> tuple[float, float]:
    async with party(port, tokens) as guests, party(peers_port, tokens) as peers_guests:
        times = [(await guests.move(), await peers_guests.move()) for _ in range(_MOVES)]
    ours, peers = zip(*times, strict=True)
    return median(ours), median(peers)
