"""The labels that lists show of a match, as the catalogue files them and a search finds them.

A match is filed under a mark for each, and the words are looked up when somebody searches. So
nothing stored depends on a translation.
"""

from collections.abc import Iterable
from functools import cache
from typing import get_args

from core.engine.events import Origin
from core.engine.origin import origin_label
from core.registry.games import every_game
from core.support.language import Language, _, speaking
from core.support.searching import search_words

_UNFINISHED = "unfinished"


def marks_of(labels: Iterable[str], origin: Origin, over: bool) -> str:
    """Return the marks of a match's labels, one after the other."""
    every = (*labels, origin, "" if over else _UNFINISHED)
    return "".join(_mark(label) for label in every if label)


def marks_named(word: str) -> list[str]:
    """Return the marks of the labels whose name holds a search word, in any language."""
    return list(dict.fromkeys(_mark(label) for label, name in _names() if word in name))


def _mark(label: str) -> str:
    # A search word has neither capitals nor line breaks, so none is a part of a mark.
    return f"\n{label.upper()}\n"


@cache
def _names() -> list[tuple[str, str]]:
    names = []
    for language in get_args(Language):
        with speaking(language):
            names.append((_UNFINISHED, _("unfinished")))
            names += [
                (kind, origin_label(kind, ranks=True)[0]) for kind in get_args(Origin) if kind
            ]
            for game in every_game():
                names += [(label, game.wording.label_name(label)) for label in game.wording.labels]
    return [(label, " ".join(search_words(name))) for label, name in names]
