"""Finds the words' column in a plain list or a CSV table, however it was laid out."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from core.hangman.letters import tidy
from core.support.errors import Refused
from core.support.language import _
from core.support.lines import lines_of
from core.support.progress import Progress, no_progress

_HEADINGS = ("word", "wort")
_DELIMITERS = "\t;,"
_ROWS_TO_JUDGE_BY = 200
_MOST_TITLE_ROWS_AS_WIDE_AS_THE_TABLE = 2
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?\s*')

_Row = tuple[int, list[str]]


def entries(text: str, progress: Progress = no_progress) -> Iterator[tuple[int, str, str]]:
    """Yield the cells of the words' column that are not empty, with their lines and clues."""
    lines = lines_of(text, progress)
    if declared := _EXCEL_DELIMITER_LINE.fullmatch(next(lines_of(text), "")):
        lines = chain([""], islice(lines, 1, None))
        delimiter: str | None = declared[1]
    else:
        delimiter = _delimiter(lines_of(text))
    rows = _single_column(lines) if delimiter is None else _table_rows(lines, delimiter)
    top = list(islice(rows, _ROWS_TO_JUDGE_BY))
    start, column = _first_word(top)
    for line, cells in chain(top[start:], rows):
        if column < len(cells) and cells[column]:
            yield line, cells[column], "".join(cells[column + 1 : column + 2])


def _delimiter(lines: Iterable[str]) -> str | None:
    """Return what separates the columns, or None for a plain list with a stray comma or two."""
    # Stripped, because a tab that merely indents a word, or trails it, separates nothing.
    sample = list(islice(filter(None, map(str.strip, lines)), _ROWS_TO_JUDGE_BY))

    def evidence(delimiter: str) -> tuple[bool, float]:
        rows = [_split(line, delimiter) for line in sample]
        headed = any(len(row) > 1 and _heading_in(row) is not None for row in rows)
        return headed, sum(len(row) > 1 for row in rows) / max(len(rows), 1)

    judged = {delimiter: evidence(delimiter) for delimiter in _DELIMITERS}
    best = max(judged, key=judged.__getitem__)
    headed, share = judged[best]
    return best if headed or share >= 0.5 else None


def _split(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return [tidy(cell) for cell in cells]


def _single_column(lines: Iterable[str]) -> Iterator[_Row]:
    """Yield the lines that are not blank, as rows of one cell."""
    for number, line in enumerate(lines, 1):
        # Spreadsheets pad a single column with delimiters, and may quote it.
        entry = tidy(line).strip(" ;,")
        if entry.startswith('"') and entry.endswith('"'):
            entry = entry[1:-1].strip()
        if entry:
            yield number, [entry]


def _table_rows(lines: Iterable[str], delimiter: str) -> Iterator[_Row]:
    """Yield the rows that are not blank, each with the line it begins on."""
    spanned: list[str] = []

    def noting_each() -> Iterator[str]:
        for line in lines:
            spanned.append(line)
            yield f"{line}\n"

    reader = csv.reader(noting_each(), delimiter=delimiter, skipinitialspace=True)
    begins = 1
    try:
        for row in reader:
            if len(spanned) > 1 and not _closes_its_quotes(spanned):
                raise csv.Error
            if any(cells := [tidy(cell) for cell in row]):
                yield begins, cells
            begins = reader.line_num + 1
            spanned.clear()
    except csv.Error as failure:
        raise Refused(
            _("Line {line}: a quotation mark is not closed, or a cell is huge.", line=begins)
        ) from failure


def _closes_its_quotes(lines: list[str]) -> bool:
    # Otherwise one stray quotation mark would swallow the rows after it in silence.
    return sum(line.count('"') for line in lines) % 2 == 0


def _first_word(rows: list[_Row]) -> tuple[int, int]:
    """Return the index of the first row with a word, and the words' column."""
    used = {column for _line, cells in rows for column, cell in enumerate(cells) if cell}
    for index, (_line, cells) in enumerate(rows[:1] if len(used) == 1 else rows):
        column = _heading_in(cells)
        if column is not None and _are_titles(rows[:index], rows[index]):
            return index + 1, column
    return 0, min(used, default=0)


def _heading_in(cells: list[str]) -> int | None:
    return next((column for column, cell in enumerate(cells) if cell.lower() in _HEADINGS), None)


def _are_titles(above: list[_Row], row: _Row) -> bool:
    """Whether the rows above are titles, rather than a vocabulary that has "Wort" in it."""
    line, heading = row
    # A block at the top that a blank line sets apart.
    if above and above[-1][0] - above[0][0] < len(above) and line - above[-1][0] > 1:
        return True
    width = sum(map(bool, heading))
    as_wide = sum(
        sum(map(bool, cells)) >= width and not cells[0].endswith(":") for _line, cells in above
    )
    translated = {cell.lower() for cell in heading if cell} == set(_HEADINGS)
    return as_wide <= (0 if translated else _MOST_TITLE_ROWS_AS_WIDE_AS_THE_TABLE)
