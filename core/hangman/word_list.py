"""Own word lists: which entries of a file can be played, and why the others cannot."""

from collections.abc import Sequence
from typing import NamedTuple

from core.engine.start_context import StartContext
from core.hangman.columns import entries
from core.hangman.letters import MOST_CHARACTERS, is_playable, why_unplayable
from core.hangman.packed_words import PackedTexts, PackedWords
from core.support.errors import Refused
from core.support.language import _, ngettext
from core.support.progress import Progress, no_progress
from core.support.recent import Recent
from core.support.text_encoding import decode_text

SIZE_LIMIT = 32 * 1024 * 1024
SKIPPED_KEPT = 1000


class Skipped(NamedTuple):
    """An entry that cannot be played, or enough of it to tell why."""

    line: int
    entry: str

    def __str__(self) -> str:
        return _(
            "Line {line}: {entry!r} is skipped: {reason}.",
            line=self.line,
            entry=self.entry[:60],
            reason=why_unplayable(self.entry),
        )


class WordList(NamedTuple):
    """What a file gives.

    Attributes:
        words: The playable ones, in order and without duplicates.
        clues: One for each word, in the same order; empty where it has none.
        skipped: The first of the other entries.
        skipped_count: How many of those there are in all.
    """

    words: Sequence[str]
    clues: Sequence[str]
    skipped: Sequence[Skipped]
    skipped_count: int

    def clue_of(self, word: str) -> str | None:
        """Return the clue of one of the words, if it has one."""
        return self.clues[self.words.index(word)] or None

    def report(self, most: int = SKIPPED_KEPT) -> list[str]:
        """Return a line for each of the first skipped entries, and one for all the rest."""
        lines = [str(entry) for entry in self.skipped[:most]]
        if more := self.skipped_count - len(lines):
            lines.append(ngettext("And {count} more entry.", "And {count} more entries.", more))
        return lines


# Comparing contents costs nothing while a context hands out the same object for an unchanged file.
_parsed: Recent[bytes, WordList] = Recent(3)


def read_word_list(path: str, context: StartContext, progress: Progress = no_progress) -> WordList:
    """Return a file's words, or raise Refused with the file's name and the cause."""
    data = context.read_file(path, SIZE_LIMIT)
    try:
        found = _parsed.get(data) or parse_word_list(data, progress)
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from refusal
    _parsed.put(data, found)
    return found


def is_parsed(data: bytes) -> bool:
    """Whether ``read_word_list`` already has the words of a file with this content."""
    return _parsed.get(data) is not None


def parse_word_list(data: bytes, progress: Progress = no_progress) -> WordList:
    """Return the words in a file's bytes, or raise Refused if there are none."""
    skipped: list[Skipped] = []
    skipped_count = 0
    words, clues = PackedWords(), PackedTexts()
    for line, entry, clue in entries(decode_text(data), progress):
        if not is_playable(entry):
            skipped_count += 1
            if skipped_count <= SKIPPED_KEPT:
                skipped.append(Skipped(line, entry[: MOST_CHARACTERS + 1]))
        elif words.add(entry):
            clues.add(clue)
    if not words:
        cause = str(skipped[0]) if skipped else _("It has no entries.")
        raise Refused(_("There is no word in it that can be played. {cause}", cause=cause))
    return WordList(words, clues, tuple(skipped), skipped_count)
