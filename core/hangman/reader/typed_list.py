"""A list that is typed in the window, and its file: a table that nothing can misread."""

import csv
from collections.abc import Mapping
from contextlib import suppress
from io import StringIO

from core.hangman.letters import spelled_out, tidy
from core.hangman.reader.headings import word_column
from core.hangman.reader.rows import TYPED_HEADING, text_table
from core.hangman.reader.word_list import why_skipped
from core.support.errors import Refused
from core.support.language import _
from core.support.text_encoding import decode_text


def list_word(typed: str) -> str:
    """Return a word as a list will give it back, or raise Refused if a list would skip it."""
    word = spelled_out(tidy(typed))
    if reason := why_skipped(word):
        raise Refused(_("That word cannot be played: {reason}.", reason=reason))
    return word


def swapped(clues: Mapping[str, str]) -> tuple[dict[str, str], list[str]]:
    """Return a list with its words and clues exchanged, and the words that had to stay.

    A word stays if its clue is missing, cannot be played, or is another word of the list.
    """
    taken = {word.lower() for word in clues}
    turned: dict[str, str] = {}
    stayed: list[str] = []
    for word, clue in clues.items():
        with suppress(Refused):
            new = list_word(clue)
            if new.lower() == word.lower() or new.lower() not in taken:
                taken.add(new.lower())
                turned[new] = word
                continue
        turned[word] = clue
        stayed.append(word)
    return turned, stayed


def file_of(clues: Mapping[str, str]) -> bytes:
    """Return the file for some words with their clues. Spreadsheets can open it."""
    text = StringIO()
    text.write(TYPED_HEADING)
    writer = csv.writer(text, delimiter=";", quoting=csv.QUOTE_ALL)
    writer.writerows(clues.items())
    return text.getvalue().encode("utf-8-sig")


def clues_in(data: bytes) -> dict[str, str]:
    """Return such a file's entries with their clues, also any that were added by hand."""
    rows = [[*cells, ""] for _line, cells in text_table(decode_text(data).text).rows]
    headed = bool(rows) and word_column(rows[0]) == 0
    return {cells[0]: cells[1] for cells in rows[headed:]}
