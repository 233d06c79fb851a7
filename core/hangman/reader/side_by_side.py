"""Puts below one another the parts of a list that stand side by side, as on a worksheet."""

import re
from collections.abc import Callable, Sequence
from itertools import chain, islice, pairwise

from core.hangman.reader.cells import filled, is_text
from core.hangman.reader.headings import is_heading, meaning_of
from core.hangman.reader.reading import SEVERAL_ON_A_LINE, Row
from core.hangman.reader.rows import ROWS_TO_JUDGE_BY, Table
from core.hangman.reader.separators import LONGEST_SAMPLE_LINE

_NUMBER = re.compile(r"(\d{1,4})(?:[.)]|$)")
_BEFORE_A_NUMBER = re.compile(r" (?=\d{1,4}[.)] )")

_Divide = Callable[[list[str]], list[list[str]]]


def unfolded(table: Table) -> Table:
    """Return a table with one entry in each row, if a heading or numbers show that it has more."""
    if table.has_known_layout:
        return table
    top = list(islice(table.rows, ROWS_TO_JUDGE_BY))
    rows = chain(top, table.rows)
    divide = _by_headings(top) or _by_numbers(top)
    if divide is None:
        return table._replace(rows=rows)
    parts = ((line, part) for line, cells in rows for part in divide(cells) if any(part))
    return table._replace(rows=parts, doubts=[*table.doubts, SEVERAL_ON_A_LINE])


def _by_headings(rows: Sequence[Row]) -> _Divide | None:
    """Return what divides the rows, if the first wide one repeats its headings."""
    cells = next((cells for _line, cells in rows if filled(cells) > 3), [])
    names = [meaning_of(cell) or cell for cell in cells]
    first = next(filter(None, names), None)
    edges = [column for column, name in enumerate(names) if name == first]
    bounds = list(pairwise([*edges, None]))
    blocks = [list(filter(None, names[start:end])) for start, end in bounds]
    repeated = len(blocks) > 1 and blocks.count(blocks[0]) == len(blocks)
    if repeated and is_heading(blocks[0]):
        return lambda row: [row[start:end] for start, end in bounds]
    return None


def _by_numbers(rows: Sequence[Row]) -> _Divide | None:
    """Return what divides the rows, if one numbering runs through several places of each."""
    numbered = [_numbered_parts(cells) for _line, cells in rows if _NUMBER.match(cells[0])]
    parts = list(chain.from_iterable(numbered))
    numbers = sorted(int(found[1]) for part in parts if (found := _NUMBER.match(part[0])))
    in_turn = all(later == earlier + 1 for earlier, later in pairwise(numbers))
    several = len(parts) >= max(1.5 * len(numbered), 3)
    worded = all(any(map(is_text, part)) for part in parts)
    return _numbered_parts if in_turn and several and worded else None


def _numbered_parts(cells: list[str]) -> list[list[str]]:
    if sum(map(len, cells)) > LONGEST_SAMPLE_LINE:
        # No worksheet is so wide, and its pieces would fill the memory.
        return [cells]
    parts: list[list[str]] = []
    for piece in chain.from_iterable(map(_BEFORE_A_NUMBER.split, cells)):
        if not parts or _NUMBER.match(piece):
            parts.append([])
        parts[-1].append(piece)
    return parts
