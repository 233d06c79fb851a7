"""Notes the rows that are out of line: divided wrongly, or not entries at all."""

from collections.abc import Sequence

from core.hangman.reader.cells import cell_at, filled, is_listed, is_text
from core.hangman.reader.headings import clue_column, is_heading, stands_apart
from core.hangman.reader.reading import MOST_LISTED, Doubt, Row, lines_doubt
from core.support.language import N_

_FEW = 5


def unlike_the_others(rows: Sequence[Row], words: int) -> list[Doubt]:
    """Return a doubt about the few rows that look like a title, a heading or a remark."""
    wide = any(filled(cells) > 1 for _line, cells in rows)
    # A single cell in a table is reported for lacking its clue.
    rows = [row for row in rows if cell_at(row[1], words) and filled(row[1]) > wide]
    entries = {line: cells[words] for line, cells in rows}
    odd = {line for line, cells in rows if is_heading(cells)} | _unnumbered(entries)
    if len(entries) > _FEW:
        odd |= _set_apart(list(entries), wide) | (set() if wide else _framing_sentences(entries))
    return lines_doubt(
        sorted(odd),
        N_("Line {line} is unlike the others. It may be a title or a remark."),
        N_("Lines {line} are unlike the others. They may be titles or remarks."),
    )


def _unnumbered(entries: dict[int, str]) -> set[int]:
    lines = {line for line, entry in entries.items() if not is_listed(entry)}
    return lines if 2 * len(lines) < len(entries) else set()


def _set_apart(lines: list[int], wide: bool) -> set[int]:
    """Return the first and the last line, if a gap divides them from a block."""
    # Above a single column, such a line is already doubted as its heading.
    first = {lines[0]} if wide and stands_apart(lines) else set()
    return first | ({lines[-1]} if stands_apart(lines[::-1]) else set())


def _framing_sentences(entries: dict[int, str]) -> set[int]:
    lines = {line for line, entry in entries.items() if entry.count(" ") > 1}
    return lines if lines <= {min(entries), max(entries)} else set()


class Strays:
    """Learns a table's shape from its first rows, and is then shown every row.

    Args:
        sample: The first rows below any heading.
        words: The column of the words, from 0.
        clues: That of the clues.
        heading: The names of the columns, if there are any.
    """

    def __init__(
        self, sample: Sequence[Row], words: int, clues: int, heading: Sequence[str]
    ) -> None:
        self._words, self._clues = words, clues
        self._headed = bool(heading)
        lone = sum(self._is_lone(cells) for _line, cells in sample)
        # A hint may be left out, but hardly a translation.
        self._needs_clues = clue_column(heading) is None and lone <= len(sample) / 3
        widths = sorted(len(cells) for _line, cells in sample)
        self._width = max(widths[len(widths) // 2] if widths else 0, 2)
        self._undivided: list[int] = []
        self._overfull: list[int] = []

    def see(self, line: int, cells: list[str]) -> None:
        """Note a row if it has fewer cells than it should, or more."""
        if len(cells) > self._width and not self._headed:
            if any(map(is_text, cells[self._width :])):
                _note(self._overfull, line)
        elif self._is_lone(cells):
            # Where clues are optional, an empty cell or a single word is nothing special.
            undivided = len(cells) == 1 and (not self._headed or " " in cells[0])
            if undivided or self._needs_clues:
                _note(self._undivided, line)

    def doubts(self) -> list[Doubt]:
        """Return what has been noted so far."""
        return [
            *lines_doubt(
                self._undivided,
                N_("Line {line} has no clue. It may be a title, or belong to the line above."),
                N_("Lines {line} have no clue. They may be titles, or belong to the line above."),
            ),
            *lines_doubt(
                self._overfull,
                N_("Line {line} has more columns than the others. Check its word and clue."),
                N_("Lines {line} have more columns than the others. Check their words and clues."),
            ),
        ]

    def _is_lone(self, cells: list[str]) -> bool:
        return not cell_at(cells, self._clues) and bool(cell_at(cells, self._words))


def _note(lines: list[int], line: int) -> None:
    # One more than is listed, to show that there are more. Cards may share a line.
    if len(lines) <= MOST_LISTED and line not in lines:
        lines.append(line)
