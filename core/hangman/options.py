"""The options of a new match: where its word comes from, and the drawing of it."""

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Literal

from core.engine.events import NAMELESS
from core.engine.rules import Json
from core.engine.start_context import StartContext
from core.hangman.events import Source, WordChosen, deck_of
from core.hangman.letters import tidy, why_unplayable
from core.hangman.state import State
from core.hangman.word_list import read_word_list
from core.support.chance import draw, stream
from core.support.errors import Refused
from core.support.language import _, current_language
from core.support.options import one_of, refuse_unknown
from core.support.text import TextReason, clean_name, printable

RULES_VERSION = 1
LISTS: tuple[Literal["classic", "de", "en"], ...] = ("classic", "de", "en")

_SOURCES = ("list", "words", "word")


def default_list() -> str:
    """Return the list that people get who have not chosen one, by their language."""
    return "classic" if current_language() == "de" else "en"


def shipped_words(name: str) -> list[str]:
    """Return one of the lists that come with the game."""
    return (files("core.hangman") / "lists" / f"{name}.txt").read_text(encoding="utf-8").split()


def choose_word(seed: int, options: Mapping[str, object], context: StartContext) -> WordChosen:
    """Return the first event for these options, or raise Refused."""
    refuse_unknown(options, (*_SOURCES, "name"))
    if sum(source in options for source in _SOURCES) > 1:
        raise Refused(_("Give only one of a list, a file of words, and a word."))
    name = clean_name(options.get("name", NAMELESS))
    source, path, words = _candidates(options, context)
    drawn = () if source == "typed" else context.present_round(deck_of(source, path))
    word = _draw_word(seed, words, _played(words, drawn))
    return WordChosen(
        rules=RULES_VERSION,
        seed=seed,
        word=word,
        source=source,
        path=path,
        pool=len(words),
        name=name,
    )


def current_options(state: State) -> Json:
    """Return the name and where the word came from, but never the word."""
    chosen = state.chosen
    origins: dict[str, Json] = {"typed": {}, "file": {"words": chosen.path}}
    return {**origins.get(chosen.source, {"list": chosen.source}), "name": state.name}


def _candidates(
    options: Mapping[str, object], context: StartContext
) -> tuple[Source, str | None, Sequence[str]]:
    if "word" in options:
        typed = options["word"]
        if not isinstance(typed, str):
            raise Refused.because(TextReason.NOT_TEXT, value=ascii(typed))
        if reason := why_unplayable(tidy(typed)):
            raise Refused(_("That word cannot be played: {reason}.", reason=reason))
        return "typed", None, [tidy(typed)]
    if "words" in options:
        path = context.path_of(options["words"])
        return "file", printable(path), read_word_list(path, context).words
    name = one_of("list", options.get("list", LISTS[0]), LISTS)
    return name, None, shipped_words(name)


def _played(words: Sequence[str], drawn: Sequence[str]) -> set[str]:
    """Return the words that must not come now, given those of the present round."""
    played = [word for word in drawn if word in words]
    if len(played) < len(words):
        return set(played)
    # A new round does not begin with the word that ended the last.
    return set(played[1:][-1:])


def _draw_word(seed: int, words: Sequence[str], played: set[str]) -> str:
    """Return one of the other words, without going through a list that may have millions."""
    number = draw(stream(seed, "word"), 0, len(words) - len(played))
    for passed_over in sorted(map(words.index, played)):
        if passed_over <= number:
            number += 1
    return words[number]
