"""Pictures to send: how long they take, how large they are, and how long each frame is drawn."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.harness.figure import Figure
from benchmarks.harness.isolated import in_new_process
from core.centipede.events import MOST_LIVES
from core.centipede.field import TICKS_PER_SECOND
from core.centipede.state import State
from core.realtime.match import RealTimeMatch
from core.support.progress import no_progress
from eventstore.store import EventStore
from ui_kivy.app.launch import open_unseen_window
from ui_kivy.pictures.encoding import MOST_BYTES, Frame
from ui_kivy.pictures.order import Order

_COLOURS = ("yellow", "black", "blue", "red", "green", "purple")
_RUN_TICKS = 10 * 60 * TICKS_PER_SECOND


def measure() -> Iterator[Figure]:
    """Yield each picture's size and time, and what one of its frames costs the drawing thread."""
    # Kivy has one window for the life of a process.
    yield from in_new_process(_measure)


def _measure() -> list[Figure]:
    open_unseen_window()
    with closing(EventStore(None)) as store:
        table = store.new("madn", {"players": [f"{colour}:clever" for colour in _COLOURS]}, seed=1)
        while not table.over:
            table.do(table.suggest("clever"))
        run: RealTimeMatch[State] = RealTimeMatch.require(
            store.new("centipede", {"lives": MOST_LIVES}, seed=1)
        )
        while run.length < _RUN_TICKS:
            run.do(run.suggest("autopilot"))
            run.advance(3)
        run.flush()
        orders = {
            "MÄDN for six, still": Order(table, Path("still.png")),
            "Its decisive end": Order(table, Path("end.gif")),
            "The whole match": Order(table, Path("all.gif"), start=0),
            "Centipede, the last ten seconds": Order(run, Path("end.gif")),
            "All ten minutes": Order(run, Path("all.gif"), start=0),
        }
        return [one for name, order in orders.items() for one in _figures(name, order, store)]


def _figures(name: str, order: Order, store: EventStore) -> Iterator[Figure]:
    from ui_kivy.pictures.studio import shoot

    start = perf_counter()
    frames, encode = shoot(order, store)
    drawing: list[float] = []
    size = len(encode(_timed(frames, drawing), no_progress))
    taken = f"{size / 1e6:.1f} MB, {perf_counter() - start:.1f} s"
    yield Figure(name, taken, f"at most {MOST_BYTES / 1e6:.0f} MB", size <= MOST_BYTES)
    if order.moves:
        yield Figure(
            "  a frame: median, slowest", f"{median(drawing):.0f} ms, {max(drawing):.0f} ms"
        )


def _timed(frames: Iterable[Frame], milliseconds: list[float]) -> Iterator[Frame]:
    start = perf_counter()
    for frame in frames:
        milliseconds.append(1000 * (perf_counter() - start))
        yield frame
        start = perf_counter()
