"""Reads the words out of a text file or a CSV table, however it was saved."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from core.decoding import decode_text
from core.errors import Refused
from core.hangman.letters import tidy, why_unplayable
from core.language import _
from core.outside import Outside

SIZE_LIMIT = 32 * 1024 * 1024

_HEADINGS = ("word", "wort")
_DELIMITERS = "\t;,"
_ROWS_TO_JUDGE_BY = 200
_MOST_TITLE_ROWS_AS_WIDE_AS_THE_TABLE = 2
_EXCEL_DELIMITER_LINE = re.compile(r'"?sep=(.)"?\s*')
_PLAIN_WORD = re.compile(r"[A-Za-zÄÖÜäöüß]{2,40}")

_Row = tuple[int, list[str]]


class Skipped(NamedTuple):
    """An entry that cannot be played."""

    line: int
    entry: str
    reason: str

    def __str__(self) -> str:
        return _(
            "Line {line}: {entry!r} is skipped: {reason}.",
            line=self.line,
            entry=self.entry[:60],
            reason=self.reason,
        )


class WordList(NamedTuple):
    """The playable words in order and without duplicates, and the other entries."""

    words: list[str]
    skipped: list[Skipped]


def read_word_list(path: str, outside: Outside) -> WordList:
    """Read a file's words, or raise Refused with the file's name and the cause."""
    data = outside.read_file(path, SIZE_LIMIT)
    try:
        return parse_word_list(data)
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from refusal


def parse_word_list(data: bytes) -> WordList:
    """Return the words in a file's bytes, or raise Refused if there are none."""
    words: dict[str, str] = {}
    skipped = []
    for line, entry in _entries([f"{line}\n" for line in decode_text(data).splitlines()]):
        if not _PLAIN_WORD.fullmatch(entry) and (reason := why_unplayable(entry)):
            skipped.append(Skipped(line, entry, reason))
        else:
            words.setdefault(entry.lower(), entry)
    if not words:
        cause = str(skipped[0]) if skipped else _("It has no entries.")
        raise Refused(_("There is no word in it that can be played. {cause}", cause=cause))
    return WordList(list(words.values()), skipped)


def _entries(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Yield the cells of the words' column that are not empty, with their lines."""
    if lines and (declared := _EXCEL_DELIMITER_LINE.fullmatch(lines[0])):
        lines[0] = "\n"
        delimiter: str | None = declared[1]
    else:
        delimiter = _delimiter(lines)
    rows = _rows(lines, delimiter)
    top = list(islice(rows, _ROWS_TO_JUDGE_BY))
    start, column = _first_word(top)
    for line, cells in chain(top[start:], rows):
        if column < len(cells) and cells[column]:
            yield line, cells[column]


def _delimiter(lines: list[str]) -> str | None:
    """Return what separates the columns, or None for a plain list with a stray comma or two."""

    def evidence(delimiter: str) -> tuple[bool, float]:
        sample = islice((line for line in lines if line.strip()), _ROWS_TO_JUDGE_BY)
        # Not a tab that merely indents a word, or trails it.
        rows = [_split(line.strip(), delimiter) for line in sample]
        headed = any(len(row) > 1 and _heading_in(row) is not None for row in rows)
        return headed, sum(len(row) > 1 for row in rows) / max(len(rows), 1)

    judged = {delimiter: evidence(delimiter) for delimiter in _DELIMITERS}
    best = max(judged, key=judged.__getitem__)
    headed, share = judged[best]
    return best if headed or share >= 0.5 else None


def _split(line: str, delimiter: str) -> list[str]:
    try:
        return [
            tidy(cell)
            for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
        ]
    except csv.Error:
        return [tidy(line)]


def _rows(lines: list[str], delimiter: str | None) -> Iterator[_Row]:
    """Yield the rows that are not blank, each with the line it begins on."""
    if delimiter is None:
        for number, line in enumerate(lines, 1):
            # Spreadsheets pad a single column with delimiters, and may quote it.
            entry = tidy(line).strip(" ;,")
            if entry.startswith('"') and entry.endswith('"'):
                entry = entry[1:-1].strip()
            if entry:
                yield number, [entry]
        return
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    begins = 1
    try:
        for row in reader:
            if reader.line_num > begins and not _closes_its_quotes(
                lines[begins - 1 : reader.line_num]
            ):
                raise csv.Error
            if any(cells := [tidy(cell) for cell in row]):
                yield begins, cells
            begins = reader.line_num + 1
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
