"""Own word lists: which entries of a file can be played, and why the others cannot."""

import re
from typing import NamedTuple

from core.engine.start_context import StartContext
from core.hangman.columns import entries
from core.hangman.letters import why_unplayable
from core.support.errors import Refused
from core.support.language import _
from core.support.text_encoding import decode_text

SIZE_LIMIT = 32 * 1024 * 1024

_PLAIN_WORD = re.compile(r"[A-Za-zÄÖÜäöüß]{2,40}")


class Skipped(NamedTuple):
    """An entry that cannot be played."""

    line: int
    entry: str
    reason: str

    def __str__(self) -> str:
        return _(
            "Line {line}: {entry!r} is skipped: {reason}.",
            line=self.line,
            entry=self.entry[:60],
            reason=self.reason,
        )


class WordList(NamedTuple):
    """The playable words in order and without duplicates, and the other entries."""

    words: list[str]
    skipped: list[Skipped]


def read_word_list(path: str, context: StartContext) -> WordList:
    """Read a file's words, or raise Refused with the file's name and the cause."""
    data = context.read_file(path, SIZE_LIMIT)
    try:
        return parse_word_list(data)
    except Refused as refusal:
        raise Refused(f"{path}: {refusal}") from refusal


def parse_word_list(data: bytes) -> WordList:
    """Return the words in a file's bytes, or raise Refused if there are none."""
    words: dict[str, str] = {}
    skipped = []
    for line, entry in entries(decode_text(data)):
        if not _PLAIN_WORD.fullmatch(entry) and (reason := why_unplayable(entry)):
            skipped.append(Skipped(line, entry, reason))
        else:
            words.setdefault(entry.lower(), entry)
    if not words:
        cause = str(skipped[0]) if skipped else _("It has no entries.")
        raise Refused(_("There is no word in it that can be played. {cause}", cause=cause))
    return WordList(list(words.values()), skipped)
