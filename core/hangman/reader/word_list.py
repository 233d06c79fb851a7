"""Own word lists: which entries of a file can be played, and why the others cannot."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from core.engine.start_context import StartContext
from core.hangman.clues import CLUE_LIMIT, is_withheld
from core.hangman.letters import MOST_CHARACTERS, is_playable, why_unplayable
from core.hangman.reader.entries import Layout, find_entries
from core.hangman.reader.packed_words import PackedTexts, PackedWords
from core.hangman.reader.reading import AUTOMATIC, Doubt, Reading, lines_doubt
from core.hangman.reader.rows import Table, text_table
from core.hangman.reader.side_by_side import unfolded
from core.hangman.reader.workbook import SIGNATURE, workbook_table
from core.support.code_pages import encoding_name
from core.support.errors import Refused
from core.support.language import N_, _, ngettext
from core.support.progress import Progress, no_progress
from core.support.recent import Recent
from core.support.text_encoding import decode_text

SIZE_LIMIT = 32 * 1024 * 1024
SKIPPED_KEPT = 1000

# Punctuation can be played, but in a file these kinds of it show that a line is no word.
_FLAWS = {
    r":$|^//": N_("it looks like a title"),
    r"\?[^\W\d]": N_("a letter has turned into a question mark"),
    r'^[^"]*"[^"]*$': N_("a quotation mark is not closed"),
    r";\S": N_("it has more columns than the other lines"),
}
_FLAWED = re.compile("|".join(_FLAWS))


def why_skipped(entry: str) -> str | None:
    """Return why a list does not take a tidy entry, or None if it does."""
    flaws = (_(reason) for flaw, reason in _FLAWS.items() if re.search(flaw, entry))
    return why_unplayable(entry) or next(flaws, None)


class Skipped(NamedTuple):
    """An entry that cannot be played, or enough of it to tell why."""

    line: int
    entry: str

    @property
    def reason(self) -> str:
        """Why, as part of a sentence."""
        return why_skipped(self.entry) or ""

    def __str__(self) -> str:
        return _(
            "Line {line}: {entry!r} is skipped: {reason}.",
            line=self.line,
            entry=self.entry[:60],
            reason=self.reason,
        )


class LoneClue(Skipped):
    """A row whose cell for the word is empty. Its clue stands for it."""

    @property
    def reason(self) -> str:
        """Why, as part of a sentence."""
        return _("it has no word, only a clue")


class WordList(NamedTuple):
    """What a file gives.

    Attributes:
        words: The playable ones, in order and without duplicates.
        clues: One for each word, in the same order; empty where it has none.
        skipped: The first of the other entries.
        skipped_count: How many of those there are in all.
        doubts: The guesses that a person should check.
        layout: Where the words were found.
        encoding: The codec of a text file; None for a workbook.
    """

    words: Sequence[str]
    clues: Sequence[str]
    skipped: Sequence[Skipped]
    skipped_count: int
    doubts: Sequence[Doubt]
    layout: Layout
    encoding: str | None

    def clue_of(self, word: str) -> str | None:
        """Return the clue of one of the words, if it has one."""
        return self.clues[self.words.index(word)] or None

    def summary(self) -> str:
        """Return how the file was read, in one line that gives no word away."""
        column, clues, heading, *_shown = self.layout
        words = ngettext(
            "{count} word from column {column}",
            "{count} words from column {column}",
            len(self.words),
            column=column,
        )
        parts = [
            words,
            _("clues from column {column}", column=clues) if clues else _("no clues"),
            _("heading in line {line}", line=heading) if heading else _("no heading"),
            encoding_name(self.encoding) if self.encoding else "Excel",
        ]
        return ", ".join(parts)

    def report(self, most: int = SKIPPED_KEPT) -> list[str]:
        """Return a line for each doubt, for each of the first skipped entries, and for the rest."""
        lines = [str(entry) for entry in self.skipped[:most]]
        if more := self.skipped_count - len(lines):
            lines.append(ngettext("And {count} more entry.", "And {count} more entries.", more))
        return [*map(str, self.doubts), *lines]


# Comparing contents costs nothing while a context hands out the same object for an unchanged file.
_parsed: Recent[tuple[Reading, bytes], WordList] = Recent(3)


def read_word_list(
    path: str,
    context: StartContext,
    progress: Progress = no_progress,
    reading: Reading = AUTOMATIC,
) -> WordList:
    """Return a file's words, or raise Refused with the file's name and the cause."""
    data = context.read_file(path, SIZE_LIMIT)
    try:
        found = _parsed.get((reading, data)) or parse_word_list(data, progress, reading)
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from refusal
    _parsed.put((reading, data), found)
    return found


def is_parsed(data: bytes, reading: Reading = AUTOMATIC) -> bool:
    """Whether ``read_word_list`` already has the words of a file with this content."""
    return _parsed.get((reading, data)) is not None


def parse_word_list(
    data: bytes, progress: Progress = no_progress, reading: Reading = AUTOMATIC
) -> WordList:
    """Return the words in a file's bytes, or raise Refused if there are none."""
    table, encoding = _table(data, progress, reading)
    entries, layout, guesses = find_entries(unfolded(table), reading)
    words, clues = PackedWords(), PackedTexts()
    skipped: list[Skipped] = []
    skipped_count = 0
    withheld: list[int] = []
    for line, entry, clue in entries:
        if not is_playable(entry) or (not entry.isalpha() and _FLAWED.search(entry)):
            skipped_count += 1
            if skipped_count <= SKIPPED_KEPT:
                kind = Skipped if entry else LoneClue
                skipped.append(kind(line, (entry or clue)[: MOST_CHARACTERS + 1]))
        elif words.add(entry) and layout.clue_column:
            clues.add(clue[: 2 * CLUE_LIMIT])
            if len(withheld) < SKIPPED_KEPT and is_withheld(entry, clue):
                withheld.append(line)
    doubts = guesses() + lines_doubt(
        withheld,
        N_("Line {line} is asked without its clue, which would give the word away."),
        N_("Lines {line} are asked without their clues, which would give the words away."),
    )
    if not words:
        cause = " ".join(map(str, [skipped[0] if skipped else _("It has no entries."), *doubts]))
        raise Refused(_("There is no word in it that can be played. {cause}", cause=cause))
    clues = clues or PackedTexts(empty=len(words))
    return WordList(words, clues, tuple(skipped), skipped_count, doubts, layout, encoding)


def _table(data: bytes, progress: Progress, reading: Reading) -> tuple[Table, str | None]:
    if data.startswith(SIGNATURE):
        return workbook_table(data, progress), None
    text, encoding, doubtful = decode_text(data, reading.encoding)
    table = text_table(text, progress, headed=bool(reading.heading))
    if doubtful:
        message = N_(
            "It was read as {encoding}. Save it as UTF-8, or choose its encoding, "
            "if letters look wrong."
        )
        doubt = Doubt(message, {"encoding": encoding_name(encoding)})
        table = table._replace(doubts=[doubt, *table.doubts])
    return table, encoding
