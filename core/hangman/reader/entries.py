"""Takes the entries from a table: below its heading, trimmed, and checked for wrong guesses."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from core.hangman.letters import MOST_CHARACTERS
from core.hangman.reader.cells import cell_at, filled, is_text, trimmed_clue, trimmer
from core.hangman.reader.columns import words_and_clues
from core.hangman.reader.headings import (
    find_heading,
    heads_meanings,
    is_heading,
    not_taken,
)
from core.hangman.reader.leftovers import Leftovers, undivided_words
from core.hangman.reader.reading import Doubt, Reading, Row
from core.hangman.reader.rows import ROWS_TO_JUDGE_BY, Table
from core.hangman.reader.strays import Strays, unlike_the_others
from core.hangman.reader.unused_columns import left_out

_ROWS_SHOWN = 5


class Layout(NamedTuple):
    """Where a list's words were found. Columns count from 1.

    Attributes:
        column: That of the words.
        clue_column: That of the clues, if there is one.
        heading: The line of the heading, or 0.
        names: For each column that is not empty, its heading or else its first cell.
        first_rows: Those that could be the heading.
    """

    column: int
    clue_column: int | None
    heading: int
    names: dict[int, str]
    first_rows: Sequence[Row]


class Entries(NamedTuple):
    """A table's entries, each as its line, its word and its clue, and how they were found.

    The word is empty where a row has only a clue. The doubts are complete once the entries have
    been gone through.
    """

    entries: Iterator[tuple[int, str, str]]
    layout: Layout
    doubts: Callable[[], list[Doubt]]


def find_entries(table: Table, reading: Reading) -> Entries:
    """Return a table's entries, or raise Refused if it lacks a column that was asked for."""
    top = list(islice(table.rows, ROWS_TO_JUDGE_BY))
    (line, heading), doubts = _heading(top, table, reading)
    body = [row for row in top if row[0] > line]
    width = max((len(cells) for _line, cells in [(line, heading), *body]), default=0)
    columns = [_column(body, index) for index in range(max(width, 1))]
    words, clues = words_and_clues(columns, heading, table, reading, doubts)
    # A heading of several columns has shown what divides the lines.
    divided = filled(heading) > 1
    if not table.has_known_layout:
        settled = _are_settled(heading, clues, reading)
        doubts += [] if settled else left_out(body, columns, words, clues)
        doubts += [] if divided else undivided_words(columns[words], have_clues=clues is not None)
        doubts += unlike_the_others([row for row in body if row[1] != heading], words)
    may_have_leftovers = table.guessed and not divided
    leftovers = Leftovers()
    strays = None
    if clues is not None and table.names is None:
        strays = Strays(body, words, clues, heading)
    names = {
        index + 1: name[:MOST_CHARACTERS]
        for index, cells in enumerate(columns)
        if (name := cell_at(heading, index) or "".join(cells[:1]))
    }
    layout = Layout(words + 1, None if clues is None else clues + 1, line, names, top[:_ROWS_SHOWN])
    # A long table may repeat its heading on every page.
    repeated = heading if is_heading(heading) else None
    sample = [] if table.typed else [cell_at(cells, words) for _line, cells in body]
    trim = trimmer(list(filter(None, sample)))

    def entries() -> Iterator[tuple[int, str, str]]:
        for number, cells in chain(body, table.rows):
            if number <= line or cells == repeated:
                continue
            if strays:
                strays.see(number, cells)
            word, clue = cell_at(cells, words), "" if clues is None else cell_at(cells, clues)
            if word or is_text(clue):
                # Most need no trimming, and a dictionary has millions.
                word = word if word.isascii() and word.isalnum() else trim(word)
                if may_have_leftovers:
                    leftovers.see(number, word, clue)
                yield number, word, trimmed_clue(clue) if clue and not table.typed else clue

    return Entries(
        entries(),
        layout,
        lambda: [*table.doubts, *doubts, *leftovers.doubts(), *(strays.doubts() if strays else ())],
    )


def _heading(top: list[Row], table: Table, reading: Reading) -> tuple[Row, list[Doubt]]:
    """Return the heading, on line 0 if there is no such row."""
    none = 0, list(table.names or ())
    if reading.heading is not None:
        return (reading.heading, dict(top).get(reading.heading, none[1])), []
    index, doubts = find_heading(top) if table.names is None else (None, [])
    if table.seems_headed and top and index is None:
        doubts = doubts or [not_taken(top[0])]
    found = none if index is None else top[index]
    asked = {choice.lower() for choice in reading.columns if isinstance(choice, str)}
    if not asked:
        return found, doubts
    named = (row for row in [found, *top] if asked <= {cell.lower() for cell in row[1]})
    return next(named, found), []


def _are_settled(heading: list[str], clues: int | None, reading: Reading) -> bool:
    """Whether the owner or the heading has said that the other columns are not wanted."""
    if not heading:
        return any(reading.columns)
    return clues is None or bool(reading.clue_column) or heads_meanings(cell_at(heading, clues))


def _column(rows: list[Row], index: int) -> list[str]:
    cells = [cell for _line, cells in rows if (cell := cell_at(cells, index))]
    return list(map(trimmer(cells), cells))
