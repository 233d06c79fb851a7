"""Finds the columns of the words and of the clues in a table, however it was laid out."""

import re
from collections.abc import Callable
from itertools import chain

from core.hangman.letters import is_playable
from core.hangman.reader.cells import (
    ARTICLES,
    cell_at,
    is_pronunciation,
    is_text,
)
from core.hangman.reader.headings import (
    clue_column,
    heads_meanings,
    word_column,
)
from core.hangman.reader.reading import Doubt, Reading
from core.hangman.reader.rows import Table
from core.support.errors import Refused
from core.support.language import N_, _

_LATIN_WORD = re.compile("[A-Za-z]{3}")


def words_and_clues(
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
    elif unplayable := [index for index in filled if index < words and _is_latin(columns[index])]:
        message = N_("The words were taken from column {column}, as column {other} is unplayable.")
        doubts.append(Doubt(message, {"column": words + 1, "other": unplayable[0] + 1}))
    return words


def _is_latin(cells: list[str]) -> bool:
    return _share(cells, lambda cell: bool(_LATIN_WORD.search(cell))) >= 0.5


def _clues(columns: list[list[str]], heading: list[str], free: list[int], words: int) -> int | None:
    """Return the column headed as that of the clues, or else the next with text, going round."""
    others = sorted((index for index in free if index != words), key=lambda index: index < words)
    if (headed := clue_column(heading)) is not None and headed != words:
        # Translations are better than a column with a hint here and there.
        fuller = (index for index in others if len(columns[index]) > 2 * len(columns[headed]))
        return next((index for index in fuller if heads_meanings(cell_at(heading, index))), headed)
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


def _share(cells: list[str], holds: Callable[[str], bool]) -> float:
    return sum(map(holds, cells)) / max(len(cells), 1)
