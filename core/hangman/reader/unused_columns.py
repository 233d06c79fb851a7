"""Says when a column was left out that its owner may have meant as the words or the clues."""

from core.hangman.reader.cells import is_text
from core.hangman.reader.reading import Doubt, Row
from core.support.language import N_

_MOST_DIGITS = 16


def left_out(
    body: list[Row], columns: list[list[str]], words: int, clues: int | None
) -> list[Doubt]:
    """Return a doubt if a table has more than its words and clues."""
    if clues is None:
        return _without_text(columns, words)
    wide = sum(sum(map(is_text, cells)) > 2 for _line, cells in body)
    message = N_("Only column {column} was read as words, and column {clues} as their clues.")
    doubt = Doubt(message, {"column": words + 1, "clues": clues + 1})
    return [doubt] if wide >= max(len(body) / 2, 1) else []


def _without_text(columns: list[list[str]], words: int) -> list[Doubt]:
    """Return a doubt if numbers or signs follow the words, unless they fall as counts do."""
    message = N_("Column {column} has no text, so it was not read as clues. You can choose it.")
    for index, cells in enumerate(columns[words + 1 :], words + 1):
        counts = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < _MOST_DIGITS]
        falling = len(counts) == len(cells) > 1 and counts == sorted(counts, reverse=True)
        if cells and not falling:
            return [Doubt(message, {"column": index + 1})]
    return []
