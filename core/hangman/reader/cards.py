"""Recognises flash cards that would pass for something else.

Quizlet quotes nothing, so a line end may stand inside a term or a definition, or between the two,
and so may a mere hyphen. Such cards show by two marks that take strict turns.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from core.hangman.reader.headings import is_heading, names_the_list
from core.hangman.reader.pairs import pair
from core.hangman.reader.separators import Separators, likely_marks, mark_pattern, masked

LINE_END = "\n"
BLANK_LINE = "\n\n"

_MOST_LINES_A_CARD = 8
_PART_OF_WORDS = (",", "/")
# More than a letter on each side, unlike in "E-Mail".
_HYPHENATED = re.compile(r"[^-:]+[^\s-]-[^\s-].")


def spanning_cards(first: Sequence[tuple[int, str]], last_line: str) -> Separators | None:
    """Return the two marks of a text whose cards are not its lines, if it is one.

    Args:
        first: Its first lines that are not blank, each with its number.
        last_line: Its last such line. Only that tells some cards from a table below a title.
    """
    lines = [masked(line).strip(" ") for _number, line in first]
    last = masked(last_line).strip(" ")
    marks = likely_marks(lines)
    if len(lines) < 2 or any(is_heading(line.split(mark)) for line in lines[:2] for mark in marks):
        return None
    for row, cards in _divisions(first, lines, marks):
        framed = row != BLANK_LINE and _is_framed(lines, last, row)
        for cell in marks if framed else (*marks, LINE_END):
            apart = cell == LINE_END or (cell not in row and row not in cell)
            if apart and _take_turns(cards, cell, row) and not _is_table([*lines, last], cell, row):
                return Separators("cards", cell, row, prose_commas=cell == ",")
    return None


def hyphenated_cards(first: Sequence[tuple[int, str]]) -> Separators | None:
    """Return the marks of cards such as ``pear-Birne``, if more than a line end divides them.

    With one on each line, they could as well be words that are spelled with a hyphen.
    """
    lines = [masked(line).strip(" ") for _number, line in first]
    for row, cards in _divisions(first, lines, likely_marks(lines)):
        # The last one may be cut off.
        whole = cards[:-1] if len(cards) > 3 else cards
        if len(whole) > 2 and all(map(_is_hyphenated, whole)):
            return Separators("cards", "-", row)
    return None


def _is_hyphenated(card: str) -> bool:
    others = (mark for mark in likely_marks([card]) if mark != "/")
    divided = any(mark_pattern(mark).search(card) for mark in others)
    return not divided and bool(_HYPHENATED.match(card))


def _divisions(
    first: Sequence[tuple[int, str]], lines: list[str], marks: list[str]
) -> Iterator[tuple[str, list[str]]]:
    """Yield each mark that could stand between the cards, with the cards that it would give."""
    ends = [BLANK_LINE if below[0] - above[0] > 1 else LINE_END for above, below in pairwise(first)]
    text = "".join(map(str.__add__, lines, [*ends, ""]))
    for row in (*(mark for mark in marks[1:] if mark not in _PART_OF_WORDS), BLANK_LINE):
        cards = [card.strip(" \n") for card in mark_pattern(row).split(text) if card.strip()]
        if cards and len(lines) <= _MOST_LINES_A_CARD * len(cards):
            yield row, cards


def _is_framed(lines: list[str], last: str, mark: str) -> bool:
    """Whether this is a table between a title and a farewell, whose marks take turns as well."""
    spaced = any(f"{mark.strip()} " in line for line in lines[1:3]) and mark != ";"
    titled = names_the_list(lines) or lines[0].endswith(":") or any(map(str.isdecimal, lines[0]))
    return spaced or titled or last.endswith("!")


def _take_turns(cards: list[str], cell: str, row: str) -> bool:
    whole = [len(mark_pattern(cell).findall(card)) == 1 for card in cards]
    # Line ends alone are weaker evidence than signs.
    fewest = 3 if cell == LINE_END else 2
    # The last one may be cut off.
    return whole[0] and sum(whole) >= max(0.9 * (len(cards) - 1), fewest)


def _is_table(lines: list[str], cell: str, row: str) -> bool:
    """Whether the lines are rows after all, so that the turns are chance."""
    cells, rows = mark_pattern(cell), mark_pattern(row)
    if rows.search(lines[-1]) and not cells.search(end := rows.split(lines[-1])[-1]) and end:
        return True
    if cell == LINE_END or all(line.endswith(row) for line in lines[:-2]):
        return False
    once = all(len(cells.findall(line)) == 1 for line in lines)
    # Each line of a list that was written by hand may have a sign of its own.
    return once or all(
        len(pair(line)) > 1 and not (cells.search(line) and rows.search(line)) for line in lines
    )
