"""The word lists that come with the game, with their topics and clues."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from core.support.language import N_

LISTS: tuple[Literal["classic", "de", "en"], ...] = ("classic", "de", "en")
CHILDRENS_LISTS = ("de", "en")
"""These have topics, and enough short words in each."""
TOPICS = {
    "animals": N_("Animals"),
    "food": N_("Food"),
    "nature": N_("Nature"),
    "home": N_("At home"),
    "travel": N_("Out and about"),
    "play": N_("School and play"),
    "people": N_("People and clothes"),
}
SHORT_WORD = 6
"""The most letters that a short word has."""


class Entry(NamedTuple):
    """What a list says about one of its words."""

    topic: str | None
    clue: str


@cache
def shipped_list(name: str) -> Mapping[str, Entry]:
    """Return a list's words. Their order must never change, because a seed draws by number.

    A line of its file is ``word: clue``, or ``[topic]`` for the words below it.
    """
    text = (files("core.hangman") / "lists" / f"{name}.txt").read_text(encoding="utf-8")
    entries, topic = {}, None
    for line in filter(None, text.splitlines()):
        if line.startswith("["):
            topic = line.strip("[]")
        else:
            word, _colon, clue = line.partition(": ")
            entries[word] = Entry(topic, clue)
    return entries


def shipped_words(name: str, topic: str | None = None, short: bool = False) -> list[str]:
    """Return the words of a list: all, or those of one topic, or only the short ones."""
    return [
        word
        for word, entry in shipped_list(name).items()
        if topic in (None, entry.topic) and not (short and len(word) > SHORT_WORD)
    ]
