"""An hour of Centipede on disk, played by the autopilot with a mouse that never rests."""

import atexit
import gc
import shutil
import tempfile
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import psutil

from benchmarks.harness.isolated import in_new_process
from core.centipede.events import MOST_LIVES
from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.realtime.match import RealTimeMatch
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE

MINUTE = 60 * TICKS_PER_SECOND


class Hour(NamedTuple):
    """The recording, and what making it cost.

    Attributes:
        folder: The data folder that holds it.
        match_id: Its id there.
        bytes_added: How much the database grew.
        resident: The process's memory in bytes after each minute.
    """

    folder: Path
    match_id: str
    bytes_added: int
    resident: list[int]


@cache
def recorded_hour() -> Hour:
    """Play the hour, once for all benchmarks. Its folder goes when the process ends."""
    folder = Path(tempfile.mkdtemp(prefix="spielkiste-benchmark-"))
    atexit.register(shutil.rmtree, folder)
    # In a new process: here, memory that an earlier benchmark has freed would hide any growth.
    return in_new_process(partial(_record, folder))


def _record(folder: Path) -> Hour:
    resident = []
    with closing(EventStore(folder)) as box:
        empty = (folder / DATABASE_FILE).stat().st_size
        run = new_run(box)
        for _minute in range(60):
            play_restlessly(run, MINUTE)
            gc.collect()
            resident.append(psutil.Process().memory_info().rss)
    return Hour(folder, run.id, (folder / DATABASE_FILE).stat().st_size - empty, resident)


def new_run(box: EventStore) -> RealTimeMatch[State]:
    """Start a run on normal with lives enough for any length."""
    return RealTimeMatch.require(box.new("centipede", {"lives": MOST_LIVES}, seed=1))


def play_restlessly(run: RealTimeMatch[State], ticks: int) -> None:
    """Play with a new input on every tick, which is the most that can be stored."""
    for _tick in range(ticks):
        command = run.suggest("autopilot")
        if run.game.rules.parse_input(command) == run.state.input:
            _aim, x, y, _fire = command.split()
            command = f"aim {int(x) + (1 if int(x) < 120 else -1)} {y} fire"
        run.do(command)
        run.advance(1)
