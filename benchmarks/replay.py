"""Replaying a recorded run without drawing, beside the Atari 2600 Centipede of ale-py."""

import random
from collections.abc import Callable, Iterator
from contextlib import closing
from time import process_time

from ale_py import ALEInterface, LoggerMode, roms

from benchmarks.harness.figure import Figure
from benchmarks.harness.hour import MINUTE, new_run, play_restlessly
from benchmarks.harness.timing import in_turns
from core.engine.codec import decoder, encode
from core.realtime.timeline import RealTimeTimeline
from eventstore.store import EventStore

_ROUNDS = 5
_TICKS = 10 * MINUTE
_PEER_FRAMES = 5000
_TIMES_THE_PEER = 5


def measure() -> Iterator[Figure]:
    """Yield the median speeds."""
    replaying, emulating = in_turns(_ROUNDS, _our_replay(), _peer_replay(), clock=process_time)
    ours, peers = _TICKS / replaying, _PEER_FRAMES / emulating
    yield Figure(
        "Replay without drawing",
        f"{ours:,.0f} ticks/s ({ours / peers:.1f} x)",
        f"at least {_TIMES_THE_PEER} x",
        ours >= _TIMES_THE_PEER * peers,
        peer=f"ale-py {peers:,.0f} frames/s",
    )


def _our_replay() -> Callable[[], object]:
    """Record ten minutes, and return what decodes and replays them, checking every hash."""
    with closing(EventStore(None)) as box:
        run = new_run(box)
        play_restlessly(run, _TICKS)
        payloads = [encode(event) for (event,) in run.journal.read()]
    decode = decoder(run.game.rules)
    return lambda: RealTimeTimeline.fold(run.game, ((decode(payload),) for payload in payloads))


def _peer_replay() -> Callable[[], object]:
    """Return what plays a list of actions, one frame each, without fetching a screen."""
    ALEInterface.setLoggerMode(LoggerMode.Error)
    emulator = ALEInterface()
    emulator.setFloat("repeat_action_probability", 0.0)
    emulator.loadROM(roms.get_rom_path("centipede"))
    actions = random.Random(1).choices(emulator.getMinimalActionSet(), k=_PEER_FRAMES)

    def emulate() -> None:
        for action in actions:
            emulator.act(action)
            if emulator.game_over():
                emulator.reset_game()

    return emulate
