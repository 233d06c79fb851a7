"""Starting, finishing and importing a match, with 5,000 stored beside 500."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from benchmarks.harness.disk import folder_on_disk
from benchmarks.harness.figure import Figure
from benchmarks.harness.isolated import Work, cost_of
from benchmarks.harness.timing import in_turns
from core.engine.match import StoredMatch
from eventstore.store import EventStore
from eventstore.userdata.folder import DATABASE_FILE

_SIZES = (5_000, 500)
_ROUNDS = 60
_FLAT = 1.5
_LINEAR = 15


def measure() -> Iterator[Figure]:
    """Yield each write's median processor time with many matches, against that with few."""
    with folder_on_disk() as scratch:
        # Played first, so that they enter the order of play before all others.
        files = [_exported(scratch / f"{number}.spiel") for number in range(_ROUNDS)]
        folders = [_filled(scratch / str(size), size) for size in _SIZES]
        writes: dict[str, Callable[[EventStore], Work]] = {
            "New Hangman match": lambda box: partial(box.new, "hangman", {}),
            "Import one": lambda box: partial(_import_next, box, iter(files)),
            "Finish one": lambda box: partial(_end_next, iter(_started(box))),
        }
        for name, write in writes.items():
            with closing(EventStore(folders[0])) as many, closing(EventStore(folders[1])) as few:
                ours, peers = in_turns(_ROUNDS, write(many), write(few), clock=process_time)
            yield Figure.of_times(f"{name}, 5,000 stored", ours, peers, "500 stored", _FLAT)
        if sys.platform == "linux":
            yield _rebuild(*folders)


def _rebuild(many: Path, few: Path) -> Figure:
    large, small = (cost_of(_rebuilding, folder, None) for folder in (many, few))
    return Figure(
        "Rebuild, 5,000 stored",
        f"{large.seconds:.2f} s, {large.megabytes:.0f} MB",
        "linear",
        large.seconds <= _LINEAR * small.seconds,
        peer=f"500 stored {small.seconds:.2f} s, {small.megabytes:.0f} MB",
    )


def _rebuilding(folder: Path) -> Work:
    return EventStore(folder).rebuild_projections


def _import_next(box: EventStore, files: Iterator[Path]) -> None:
    assert box.import_match(next(files)).new_events


def _started(box: EventStore) -> list[StoredMatch[Any]]:
    return [box.new("hangman", {}) for _ in range(_ROUNDS)]


def _end_next(matches: Iterator[StoredMatch[Any]]) -> None:
    next(matches).end()


def _exported(file: Path) -> Path:
    with closing(EventStore(None)) as box:
        box.export_match(_played(box, win=True).id, file)
    return file


def _filled(folder: Path, count: int) -> Path:
    """Store matches of one name and one list, of which every fifth is won."""
    folder.mkdir()
    # Filled in memory, where so many commits take seconds.
    with closing(EventStore(None)) as box:
        for number in range(count):
            _played(box, win=number % 5 == 0)
        box.back_up(folder / DATABASE_FILE)
    return folder


def _played(box: EventStore, *, win: bool) -> StoredMatch[Any]:
    match = box.new("hangman", {})
    if not win:
        match.end()
    for letter in dict.fromkeys(match.state.letters if win else ()):
        match.do(f"guess {letter}")
    return match
