"""What commands print. All of it is plain text: nothing in a name can become markup."""

import json
import shutil
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import typer

from core.engine.origin import labelled
from core.support.language import current_language
from core.support.text import printable
from spielkiste.cli.streams import complain as complain

if TYPE_CHECKING:
    from core.engine.match import StoredMatch

ItemT = TypeVar("ItemT")

_GAP = "  "


def say(line: str = "") -> None:
    """Print one line."""
    print(printable(line))


def remark(line: str) -> None:
    """Print one line on stderr if that is a terminal, since programs take it for a complaint."""
    if _is_terminal(sys.stderr):
        complain(line)


def heading(line: str) -> None:
    """Print one line, in bold on a terminal."""
    if _is_terminal(sys.stdout):
        typer.secho(printable(line), bold=True)
    else:
        say(line)


def match_heading(match: "StoredMatch[Any]") -> None:
    """Print a match's id, game and title, and whether it is a copy or a race."""
    started = match.timeline.started
    title = labelled(match.title, started.origin, started.ranks)
    heading(_GAP.join(filter(None, (match.id, match.game.title, title))))


def print_json(data: object) -> None:
    """Print JSON in pure ASCII, which survives every console's encoding."""
    print(json.dumps(data))


def print_table(
    titles: Sequence[str], rows: Iterable[Sequence[str]], numeric: Collection[int] = ()
) -> None:
    """Print rows in columns, leaving out any column that is empty throughout.

    Nothing is ever cut. Where the terminal is too narrow, each row is wrapped between its cells.

    Args:
        titles: The heading of each column.
        rows: The cells.
        numeric: The indexes of the columns to align on the right.
    """
    from rich.cells import cell_len

    columns = []
    for index, column in enumerate(zip(titles, *rows, strict=True)):
        if any(column[1:]):
            cells = [printable(cell) for cell in column]
            width = max(map(cell_len, cells))
            padded = ((cell, " " * (width - cell_len(cell))) for cell in cells)
            columns.append([pad + cell if index in numeric else cell + pad for cell, pad in padded])
    room = shutil.get_terminal_size().columns if _is_terminal(sys.stdout) else sys.maxsize
    table = list(zip(*columns, strict=True))
    fits = not table or cell_len(_GAP.join(table[0])) <= room
    for number, row in enumerate(table):
        for line in [_GAP.join(row).rstrip()] if fits else _wrapped(row, room):
            (say if number else heading)(line)


def local_time(time: datetime) -> str:
    """Write a time in the user's zone, in the order that the language expects."""
    day = "%d.%m.%Y" if current_language() == "de" else "%Y-%m-%d"
    return time.astimezone().strftime(f"{day} %H:%M")


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Yield a function that takes the share done; it shows as a bar if stderr is a terminal."""
    if not _is_terminal(sys.stderr):
        yield lambda _share: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(printable(label)), total=1)
        yield lambda share: bar.update(task, completed=share)


def with_progress(items: Iterable[ItemT], total: int, label: str) -> Iterator[ItemT]:
    """Yield the items, with a progress bar meanwhile."""
    with progress_bar(label) as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress(done / total)


def _wrapped(row: Sequence[str], room: int) -> Iterator[str]:
    from rich.cells import cell_len

    line = row[0]
    for cell in filter(None, map(str.strip, row[1:])):
        if cell_len(line + _GAP + cell) > room:
            yield line.rstrip()
            line = _GAP
        line += _GAP + cell
    yield line.rstrip()


def _is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()
