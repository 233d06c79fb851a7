"""Notes the rows that seem to have been divided wrongly, however far down they stand."""

from collections.abc import Sequence

from core.hangman.reader.cells import is_listed, is_text
from core.hangman.reader.reading import Doubt, Row, lines_doubt, note_line
from core.support.language import N_


def unnumbered(rows: Sequence[Row], words: int) -> list[Doubt]:
    """Return a doubt about the few words that lack the number or bullet which the others have."""
    listed = {
        line: is_listed(cells[words]) for line, cells in rows if any(cells[words : words + 1])
    }
    others = [line for line, has_one in listed.items() if not has_one]
    return lines_doubt(
        others if 2 * len(others) < len(listed) else [],
        N_("Line {line} is not numbered like the others. It may be a title or a remark."),
        N_("Lines {line} are not numbered like the others. They may be titles or remarks."),
    )


class Strays:
    """Learns a table's shape from its first rows, and is then shown every row.

    Args:
        sample: The first rows below any heading.
        words: The column of the words, from 0.
        headed: Whether a heading has said what the columns are.
    """

    def __init__(self, sample: Sequence[Row], words: int, headed: bool) -> None:
        self._words = words
        self._headed = headed
        lone = sum(self._is_lone(cells) for _line, cells in sample)
        self._needs_clues = not headed and lone <= len(sample) / 3
        widths = sorted(len(cells) for _line, cells in sample)
        self._width = max(widths[len(widths) // 2] if widths else 0, 2)
        self._undivided: list[int] = []
        self._overfull: list[int] = []

    def see(self, line: int, cells: list[str]) -> None:
        """Note a row if it has fewer cells than it should, or more."""
        if len(cells) > self._width:
            if not self._headed and any(map(is_text, cells[self._width :])):
                note_line(self._overfull, line)
        elif self._is_lone(cells):
            # Where clues are optional, an empty cell or a single word is nothing special.
            undivided = len(cells) == 1 and (not self._headed or " " in cells[0])
            if undivided or self._needs_clues:
                note_line(self._undivided, line)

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
        return len(cells) - cells.count("") == 1 and any(cells[self._words : self._words + 1])
