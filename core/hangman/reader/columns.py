"""Finds the columns of the words and of the clues in a table, however it was laid out."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from core.hangman.letters import MOST_CHARACTERS, is_playable
from core.hangman.reader.cells import ARTICLES, is_pronunciation, is_text, trimmer
from core.hangman.reader.headings import (
    clue_column,
    find_heading,
    heads_meanings,
    is_heading,
    not_taken,
    word_column,
)
from core.hangman.reader.leftovers import Leftovers, undivided_words
from core.hangman.reader.reading import Doubt, Reading, Row
from core.hangman.reader.rows import ROWS_TO_JUDGE_BY, Table
from core.hangman.reader.strays import Strays, unnumbered
from core.hangman.reader.unused_columns import left_out
from core.support.errors import Refused
from core.support.language import N_, _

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
    words, clues = _words_and_clues(columns, heading, table, reading, doubts)
    may_have_strays = clues is not None and table.names is None
    if table.names is None:
        settled = _are_settled(heading, clues, reading)
        doubts += [] if settled else left_out(body, columns, words, clues)
        doubts += [] if line else undivided_words(columns[words], have_clues=clues is not None)
        doubts += unnumbered(body, words) if clues is None else []
    # A heading has shown what divides the lines.
    may_have_leftovers = table.guessed and not line
    leftovers = Leftovers()
    strays = Strays(body, words, headed=bool(line))
    names = {
        index + 1: name[:MOST_CHARACTERS]
        for index, cells in enumerate(columns)
        if (name := _cell(heading, index) or "".join(cells[:1]))
    }
    layout = Layout(words + 1, None if clues is None else clues + 1, line, names, top[:_ROWS_SHOWN])
    # A long table may repeat its heading on every page.
    repeated = heading if is_heading(heading) else None
    trim = trimmer([_cell(cells, words) for _line, cells in body if _cell(cells, words)])

    def entries() -> Iterator[tuple[int, str, str]]:
        for number, cells in chain(body, table.rows):
            if number <= line or cells == repeated:
                continue
            if may_have_strays:
                strays.see(number, cells)
            word, clue = _cell(cells, words), "" if clues is None else _cell(cells, clues)
            if word or is_text(clue):
                # Most need no trimming, and a dictionary has millions.
                word = word if word.isascii() and word.isalnum() else trim(word)
                if may_have_leftovers:
                    leftovers.see(number, word, clue)
                yield number, word, clue

    return Entries(
        entries(), layout, lambda: [*table.doubts, *doubts, *leftovers.doubts(), *strays.doubts()]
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


def _words_and_clues(
    columns: list[list[str]],
    heading: list[str],
    table: Table,
    reading: Reading,
    doubts: list[Doubt],
) -> tuple[int, int | None]:
    """Return the indexes of the two columns, and add to the doubts."""
    words, clues = (_chosen(choice, heading, columns) for choice in reading.columns)
    free = [index for index in range(len(columns)) if index not in table.ignored]
    if words is None:
        words = _words(columns, heading, [index for index in free if index != clues], doubts)
    if clues is None:
        clues = _clues(columns, heading, free, words)
    if words == clues:
        raise Refused(_("The words and the clues cannot be in the same column."))
    return words, clues


def _are_settled(heading: list[str], clues: int | None, reading: Reading) -> bool:
    """Whether the owner or the heading has said that the other columns are not wanted."""
    if not heading:
        return any(reading.columns)
    return clues is None or bool(reading.clue_column) or heads_meanings(_cell(heading, clues))


def _chosen(choice: object, heading: list[str], columns: list[list[str]]) -> int | None:
    """Return the index of a column that was asked for by its number or its heading."""
    if isinstance(choice, int):
        if choice > len(columns):
            last = len(columns)
            raise Refused(
                _("There is no column {column}; the last is {last}.", column=choice, last=last)
            )
        return choice - 1
    if not isinstance(choice, str):
        return None
    names = [cell.lower() for cell in heading]
    if choice.lower() in names:
        return names.index(choice.lower())
    known = ", ".join(filter(None, heading)) or ", ".join(map(str, range(1, len(columns) + 1)))
    raise Refused(_("No column is headed {name!r}. Try {known}.", name=choice, known=known))


def _words(
    columns: list[list[str]], heading: list[str], free: list[int], doubts: list[Doubt]
) -> int:
    """Return the column headed as that of the words, or else the first that holds words."""
    if (headed := word_column(heading)) is not None and headed in free:
        return headed
    filled = [index for index in free if columns[index] and index != clue_column(heading)]
    playable = [index for index in filled if _share(columns[index], is_playable) >= 0.5]
    some = [index for index in filled if _share(columns[index], is_playable) > 0]
    if len(playable) > 2:
        # A topic that is merged over several rows, or written only once, has gaps below it.
        fullest = max(len(columns[index]) for index in playable)
        playable.sort(key=lambda index: 2 * len(columns[index]) <= fullest)
    words = next(chain(_varied(columns, playable), some, filled, free), 0)
    if passed_over := [index for index in some if index < words]:
        message = N_("The words were taken from column {column}, though column {other} has some.")
        doubts.append(Doubt(message, {"column": words + 1, "other": passed_over[0] + 1}))
    return words


def _clues(columns: list[list[str]], heading: list[str], free: list[int], words: int) -> int | None:
    """Return the column headed as that of the clues, or else the next with text, going round."""
    if (headed := clue_column(heading)) not in (None, words):
        return headed
    others = sorted((index for index in free if index != words), key=lambda index: index < words)
    texts = [index for index in others if _share(columns[index], is_text) >= 0.5]
    texts.sort(key=lambda index: _share(columns[index], is_pronunciation) >= 0.5)
    return next(iter(_varied(columns, texts)), None)


def _varied(columns: list[list[str]], candidates: list[int]) -> list[int]:
    """Return the columns, those last that repeat a few values, such as a deck or an article."""
    values = {index: {cell.lower() for cell in columns[index]} for index in candidates}
    most = max(map(len, values.values()), default=0)

    def repeats(index: int) -> bool:
        few = 2 * len(values[index]) <= min(most, len(columns[index])) and most > 2
        return few or values[index] <= ARTICLES

    return sorted(candidates, key=repeats)


def _column(rows: list[Row], index: int) -> list[str]:
    cells = [cell for _line, cells in rows if (cell := _cell(cells, index))]
    return list(map(trimmer(cells), cells))


def _cell(cells: Sequence[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def _share(cells: list[str], holds: Callable[[str], bool]) -> float:
    return sum(map(holds, cells)) / max(len(cells), 1)
