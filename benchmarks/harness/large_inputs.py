"""Files and boxes of any size. Each function writes one to the path that it is given."""

from contextlib import closing
from dataclasses import replace
from itertools import islice, product
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory

from core.engine.events import Event, SeatChanged, Titled, Undone
from core.madn.events import DieRolled
from core.registry.games import game_named
from eventstore.exchange.match_file import MatchFile, encode_match
from eventstore.log.history import Commit
from eventstore.store import EventStore

_MADN = game_named("madn")
_TABLE = _MADN.rules.start(1, {"players": ["yellow:human", "red:human"], "dice": "manual"})
_ID = "bcdfghjk"


def bad_lines(path: Path, count: int) -> None:
    """Write a match file's header, and then lines that read ``xy``."""
    header, *_rest = _file([]).splitlines(keepends=True)
    path.write_bytes(header + b"xy\n" * count)


def valid_match(path: Path, events: int) -> None:
    """Write a match of rolls and long titles, in which an event takes 508 bytes on average."""
    titles = [Titled(title=f"{number:06} {'ä' * 133}") for number in range(events // 2)]
    path.write_bytes(_file([*_tied_rolls(events - 1 - len(titles)), *titles]))


def many_events(path: Path, events: int) -> None:
    """Write a match of nothing but rolls."""
    path.write_bytes(_file(_tied_rolls(events - 1)))


def long_game_name(path: Path, letters: int) -> None:
    """Write a match file with correct checksums for a game that does not exist."""
    game = replace(_MADN, name="x" * letters)
    path.write_bytes(encode_match(MatchFile(game, _ID, [], [Commit(0, (_TABLE,))])))


def seat_changes_then_undos(folder: Path, changes: int) -> None:
    """Store a match in which every undo has all seat changes behind it, 17 for every 100."""
    undos = changes * 17 // 100
    seats = [SeatChanged(seat="red", kind=kind) for kind in ("random", "human")] * (changes // 2)
    back = [Undone(position=position) for position in reversed(range(undos))]
    with TemporaryDirectory() as scratch, closing(EventStore(folder)) as box:
        file = Path(scratch, "match.spiel")
        file.write_bytes(_file([*_tied_rolls(undos), *seats, *back]))
        box.import_match(file)


def unplayable_words(path: Path, count: int) -> None:
    """Write a word list whose lines read ``1``."""
    path.write_bytes(b"1\n" * count)


def valid_words(path: Path, count: int) -> None:
    """Write a list of different words, each of which takes eight bytes."""
    words = islice(product(ascii_lowercase, repeat=7), count)
    with path.open("w", encoding="ascii") as file:
        file.writelines(f"{''.join(letters)}\n" for letters in words)


def _tied_rolls(count: int) -> list[Event]:
    """Return an opening that nobody wins, which is legal at any length."""
    ones = DieRolled(colour="yellow", value=1), DieRolled(colour="red", value=1)
    return [ones[number % 2] for number in range(count)]


def _file(events: list[Event]) -> bytes:
    commits = [Commit(0, (event,)) for event in (_TABLE, *events)]
    return encode_match(MatchFile(_MADN, _ID, [], commits))
