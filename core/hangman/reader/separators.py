"""Works out from the beginning of a text what separates its entries, and their columns."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from core.hangman.reader.cells import ENTITY
from core.hangman.reader.headings import is_heading, word_column
from core.hangman.reader.pairs import DASH, pair

LONGEST_SAMPLE_LINE = 4000
GAP = "  "
"""Stands for any run of spaces that aligns columns."""
BARE_COMMA = re.compile(",(?! )")
"""Prose puts a space after its commas, so one without is likely a separator."""

_USUAL = ("\t", ";", ",")
# What people put between a word and its meaning, or choose as their own in Quizlet.
_SIGNS = r"|=:#~<>*_@$%+^\\→⇒↔"
_OTHER = re.compile(rf" [-–—/•·] |-*[{_SIGNS}][{_SIGNS}-]{{0,5}}|-{{2,5}}|/{{1,3}}|—")
_QUOTED = re.compile(r'(?:^|(?<=[\t;,|])) ?"[^"]*"')
_ASIDE = r"</?[a-zA-Z][^<>]*>|\{\{[^{}]*\}\}|\[[^\[\]]*\]|\([^()]*\)"
# With one of its spaces, or two would be left that pass for a gap between columns.
_MARKUP = re.compile(rf"(?<= )(?:{_ASIDE}) |{_ASIDE}")
_LIST_MARK = re.compile(r"^(?:\d+[.)]|[a-z]\)|[^\w\s])\t")
_RULE = re.compile(r"[-=_*~]{3,}")
_SPACED_WORDS = re.compile(r"[^\W\d]+(?:[-'’ ] *[^\W\d]+)+")


class Separators(NamedTuple):
    """How a text is divided.

    Attributes:
        shape: ``lines`` has a row on each line. In ``words``, the entries follow one another
            along the lines; in ``cards``, whole rows do, and may run over a line's end.
        cell: What stands between the columns, if there are several.
        row: What stands between those entries or rows.
        prose_commas: Whether a comma before a space belongs to its cell, as Quizlet leaves it.
        mixed: Whether a line without ``cell`` is divided at whatever sign it has.
        aligned: Whether tabs are repeated to line the columns up, and leave no cell empty.
    """

    shape: Literal["lines", "words", "cards"] = "lines"
    cell: str | None = None
    row: str = ""
    prose_commas: bool = False
    mixed: bool = False
    aligned: bool = False


def find_separators(first_lines: Sequence[str]) -> Separators:
    """Return how a text is divided that begins with these lines, stripped and not blank."""
    if not first_lines:
        return Separators()
    lines = [masked(line) for line in first_lines if not line.startswith("#")]
    lines = lines or [masked(line) for line in first_lines]
    marks = likely_marks(lines)
    if cards := _cards(lines, marks):
        return cards
    lines = [line for line in lines if not _RULE.fullmatch(line)] or lines
    cell = _between_cells(lines, marks)
    if cell is not None and _runs_along_the_lines(lines, cell):
        return Separators("words", row=cell)
    if mixed := _mixed(lines, cell):
        return mixed
    if cell is None:
        spaced = len(lines) == 1 and len(lines[0].split()) > 2 and _SPACED_WORDS.fullmatch(lines[0])
        return Separators("words", row=" ") if spaced else Separators()
    if cell == "\t" and _is_aligned(lines):
        return Separators(cell=cell, aligned=True)
    pairs = sum(len(BARE_COMMA.findall(line)) == 1 for line in lines)
    return Separators(cell=cell, prose_commas=cell == "," and pairs > 0.8 * len(lines))


def likely_marks(lines: Sequence[str]) -> list[str]:
    """Return the usual separators, the tab first, and the signs that most of the lines have."""
    found = Counter(mark for line in lines for mark in dict.fromkeys(_OTHER.findall(line)))
    return [*_USUAL, *(mark for mark, _count in found.most_common(4))]


def mark_pattern(mark: str) -> re.Pattern[str]:
    """Return what finds a mark where it is not the punctuation of a term or a definition."""
    return re.compile(re.escape(mark) + "(?! )" * (mark in (",", ";", ":")))


def masked(line: str) -> str:
    """Return a line without the signs that are inside quotation marks, brackets or markup."""
    unquoted = _QUOTED.sub(lambda quoted: re.sub(r"[^\w ]", "", quoted[0]) or "x", line)
    return DASH.sub(" - ", _MARKUP.sub("", ENTITY.sub("", unquoted)))


def _cells(line: str, mark: str) -> list[str]:
    return [cell.strip() for cell in line.split(mark)]


def _between_cells(lines: list[str], marks: list[str]) -> str | None:
    def evidence(mark: str) -> tuple[bool, float]:
        # A spreadsheet pads a row of a table; after a colon or an arrow there has to be more.
        split = [line for line in lines if mark in (line if mark in _USUAL else line.strip(mark))]
        rows = [_cells(line, mark) for line in split]
        if mark in _USUAL and any(word_column(row) is not None for row in rows):
            if any(map(is_heading, rows)) or len(split) == len(lines):
                return True, len(split) / len(lines)
            headed = word_column(rows[0]) is not None
        else:
            headed = bool(rows) and is_heading(rows[0]) and split[0] == lines[0]
        if not (headed or _is_enough(mark, len(split), len(lines))):
            return False, 0
        return False, _weight(mark, split) * len(split) / len(lines) + 0.2 * (mark == "\t")

    best = max([*marks, GAP], key=evidence)
    return best if evidence(best)[1] else None


def _weight(mark: str, lines: list[str]) -> float:
    """Return how likely a mark divides the lines that have it, rather than being part of a cell."""
    if not any(mark in line.rstrip(mark) for line in lines):
        return 0.6
    if mark in ",;:" and all(
        f"{mark} " in line and not mark_pattern(mark).search(line[:-1]) for line in lines
    ):
        # As in "petit, petite: klein".
        after_commas = mark == ":" and any("," in line.partition(mark)[0] for line in lines)
        return 0.75 if after_commas else 0.7
    return 1 if mark in _USUAL else 0.9 if " " in mark else 0.8


def _is_aligned(lines: list[str]) -> bool:
    rows = [_cells(line, "\t") for line in lines if "\t" in line]
    return len({len(row) - row.count("") for row in rows}) == 1 < len(set(map(len, rows)))


def _is_enough(mark: str, split: int, lines: int) -> bool:
    """Whether so many lines with a mark make a table, and not a list with a stray sign or two."""
    if mark == "\t":
        return split > 0
    if mark in _USUAL:
        return 0 < lines <= 2 * split or (mark == ";" and split > 1 and lines <= 5 * split)
    if mark in (GAP, "/"):
        return split > 2 and split >= 0.8 * lines
    return split > lines / 2


def _mixed(lines: list[str], cell: str | None) -> Separators | None:
    """Return how to divide a vocabulary that no single mark divides, if the text is one."""
    # A word processor puts a tab after each number or bullet of a list.
    lines = [_LIST_MARK.sub("", line) for line in lines]
    rows = [_cells(line, cell) for line in lines if cell and cell in line]
    others = [line for line in lines if not (cell and cell in line) and len(pair(line)) > 1]
    words = [cells[0] for cells in map(pair, lines) if len(cells) > 1]
    prose = cell == "," and not any(BARE_COMMA.search(line) for line in lines)
    if prose and len(words) > len(lines) / 2 and not any("," in word for word in words):
        return Separators(mixed=True)
    if not others or len(rows) + len(others) <= len(lines) / 2:
        return None
    # Above a table's heading, a line with another sign is a title.
    headed = any(is_heading(row) or word_column(row) is not None for row in rows[:3])
    titled = headed and others[0] in lines[:2] and (cell or "") not in lines[0]
    if titled or sum(len(row) > 2 for row in rows) > len(rows) / 2:
        return None
    return Separators(cell=cell if rows and cell != " - " else None, mixed=True)


def _cards(lines: list[str], marks: list[str]) -> Separators | None:
    """Return the two marks of ``term,meaning;term,meaning``, if the text looks like that."""
    text = " ".join(lines)
    found: dict[Separators, tuple[bool, float]] = {}
    for row in marks[1:]:
        bare = [piece for piece in mark_pattern(row).split(text) if piece]
        pieces = bare if row == ";" and len(bare) > 1 else text.split(row)
        cards = [card for card in pieces if card.strip()]
        if len(cards) < (2 if len(lines) == 1 else 3 * len(lines)):
            continue
        for cell in marks:
            if cell not in row and row not in cell and cell in cards[0].strip(" "):
                whole = sum(cell in card for card in cards)
                if whole > 1 and whole >= 0.6 * len(cards):
                    # Marks that prose would not set like this are the likelier ones.
                    once = sum(len(mark_pattern(cell).findall(card)) == 1 for card in cards)
                    separators = Separators("cards", cell, row, prose_commas=cell == ",")
                    found[separators] = len(bare) > 1, once / len(cards)
    return max(found, key=found.__getitem__, default=None)


def _runs_along_the_lines(lines: list[str], mark: str) -> bool:
    """Whether the marks separate entries of one kind, rather than the columns of a table."""
    rows = [[cell for cell in _cells(line, mark) if cell] for line in lines]
    wide = [row for row in rows if len(row) > 1]
    if not wide or is_heading(wide[0]) or any(row[0].isdecimal() for row in wide):
        return False
    # A comma without a space, among others with one, stands between two cells.
    prose = mark == "," and all(
        ", " in line and not BARE_COMMA.search(line[:-1]) for line in lines if "," in line[:-1]
    )
    if len(lines) == 1:
        return len(wide[0]) > 2 or prose
    if any(word_column(row) is not None for row in wide[:3]) and not prose:
        return False
    if len(wide) == 1:
        return len(wide[0]) > 3
    cells = [cell for row in wide for cell in row]
    if not prose or min(map(len, wide[:-1])) < 3 or sum(" " in c for c in cells) > len(cells) / 4:
        return False
    return len(wide[0]) > 3 or lines[0].endswith(",") or (len(wide) == 2 and len(wide[1]) != 3)
