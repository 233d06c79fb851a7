"""The options of a new match: where its word comes from, the drawing of it, and the help given."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from core.engine.events import NAMELESS
from core.engine.recall import Recall
from core.engine.rules import Json
from core.engine.start_context import StartContext
from core.hangman.clues import safe_clue, typed_clue
from core.hangman.duel import duel_of
from core.hangman.events import Practice, Source, WordChosen, deck_of
from core.hangman.figure import MISSES, USUAL_MISSES
from core.hangman.letters import spelled_out, tidy, why_unplayable
from core.hangman.practice import practice_of, practice_option, repetition
from core.hangman.reader.reading import Reading
from core.hangman.reader.word_list import read_word_list
from core.hangman.shipped import CHILDRENS_LISTS, LISTS, TOPICS, shipped_list, shipped_words
from core.hangman.state import State
from core.support.chance import draw, stream
from core.support.errors import Refused
from core.support.language import _, current_language
from core.support.options import one_of, refuse_unknown, switch
from core.support.text import TextReason, clean_name, printable

RULES_VERSION = 1
SOURCES = ("list", "words", "word")
AIDS = ("misses", "clues", "hints", "capitals", "balloons")
"""The options that make a word from any source easier or gentler."""
SELECTION = ("topic", "short")
"""The options that keep to a part of a children's list."""
READING = Reading._fields
"""The options that say how an own list is read."""

_CLUE_SOURCES = ("clue", "clue_column")


class _Candidates(NamedTuple):
    """The words of one source, with a function that returns the clue of one of them."""

    source: Source
    path: str | None
    words: Sequence[str]
    clue_of: Callable[[str], str | None]


def default_list() -> str:
    """Return the list that people get who have not chosen one, by their language."""
    return "classic" if current_language() == "de" else "en"


def choose_word(seed: int, options: Mapping[str, object], context: StartContext) -> WordChosen:
    """Return the first event for these options, or raise Refused."""
    refuse_unknown(
        options, (*SOURCES, "name", "clue", "practice", "duel", *AIDS, *SELECTION, *READING)
    )
    if sum(source in options for source in SOURCES) > 1:
        raise Refused(_("Give only one of a list, a file of words, and a word."))
    if options.get("clue") is not None and "word" not in options:
        raise Refused(_("A clue of your own goes with a word of your own."))
    practice, duel = practice_of(options.get("practice", False)), duel_of(options.get("duel"))
    if practice and "word" in options:
        raise Refused(_("Only a list can be practised, not a word of your own."))
    if duel and "word" not in options:
        raise Refused(_("In a duel, each word is one of your own."))
    name = clean_name(options.get("name", NAMELESS))
    clues = switch(options, "clues", any(options.get(key) is not None for key in _CLUE_SOURCES))
    reading = _reading(options)
    source, path, words, clue_of = _candidates(options, reading, context)
    topic, short = _selection(options, source)
    deck = deck_of(source, path, reading.column)
    drawn = () if source == "typed" else context.present_round(deck)
    if practice:
        part = shipped_words(source, topic, short) if topic or short else words
        word = _draw_to_practise(seed, part, practice, context.recalls(name, path or source))
    elif topic or short:
        word = _draw_from_part(seed, shipped_words(source, topic, short), drawn)
    else:
        word = _draw_word(seed, words, _played(words, drawn))
    return WordChosen(
        rules=RULES_VERSION,
        seed=seed,
        word=word,
        source=source,
        path=path,
        **reading.options,
        pool=len(words),
        name=name,
        misses=_misses(options.get("misses", USUAL_MISSES)),
        clues=clues,
        clue=safe_clue(word, clue_of(word)) if clues else None,
        hints=switch(options, "hints"),
        capitals=switch(options, "capitals"),
        balloons=switch(options, "balloons"),
        topic=topic,
        short=short,
        practice=practice,
        duel=duel,
    )


def current_options(state: State) -> Json:
    """Return the name, the source and what differs from the defaults, but not word or clue."""
    chosen = state.chosen
    origins: dict[str, Json] = {"typed": {}, "file": {"words": chosen.path}}
    changed = chosen.model_dump(include={*AIDS, *SELECTION, *READING})
    if chosen.clue_column is not None:
        changed["clues"] = chosen.clues
    if chosen.practice:
        changed["practice"] = practice_option(chosen.practice)
    if chosen.duel and not chosen.forked_from:
        changed["duel"] = chosen.duel.model_dump(mode="json")
    return {**origins.get(chosen.source, {"list": chosen.source}), "name": state.name, **changed}


def typed_word(typed: object) -> str:
    """Return a word that someone has typed, tidied, or raise Refused."""
    if not isinstance(typed, str):
        raise Refused.because(TextReason.NOT_TEXT, value=ascii(typed))
    word = spelled_out(tidy(typed))
    if reason := why_unplayable(word):
        raise Refused(_("That word cannot be played: {reason}.", reason=reason))
    return word


def _misses(value: object) -> int:
    if type(value) is not int or value not in MISSES:
        raise Refused(_("From 6 to 10 misses can be allowed, not {value!r}.", value=value))
    return value


def _selection(options: Mapping[str, object], source: Source) -> tuple[str | None, bool]:
    topic, short = options.get("topic"), switch(options, "short")
    if (topic is not None or short) and source not in CHILDRENS_LISTS:
        raise Refused(_("Only the lists de and en have topics and a choice of short words."))
    return None if topic is None else one_of("topic", topic, [*TOPICS]), short


def _reading(options: Mapping[str, object]) -> Reading:
    reading = Reading.of(options)
    if reading.options and "words" not in options:
        raise Refused(_("A column, a heading or an encoding goes with a file of words."))
    return reading


def _candidates(
    options: Mapping[str, object], reading: Reading, context: StartContext
) -> _Candidates:
    if "word" in options:
        typed, clue = typed_word(options["word"]), options.get("clue")
        given = None if clue is None else typed_clue(typed, clue)
        return _Candidates("typed", None, [typed], lambda _word: given)
    if "words" in options:
        path = context.path_of(options["words"])
        found = read_word_list(path, context, reading=reading)
        return _Candidates("file", printable(path), found.words, found.clue_of)
    name = one_of("list", options.get("list", LISTS[0]), LISTS)
    return _Candidates(name, None, shipped_words(name), lambda word: shipped_list(name)[word].clue)


def _played(words: Sequence[str], drawn: Sequence[str]) -> set[str]:
    """Return the words that must not come now, given those of the present round."""
    played = [word for word in drawn if word in words]
    if len(played) < len(words):
        return set(played)
    # A new round does not begin with the word that ended the last, unless that is the only one.
    return {played[-1]} if len(words) > 1 else set()


def _draw_to_practise(
    seed: int, words: Sequence[str], practice: Practice, recalls: Sequence[Recall]
) -> str:
    """Return the word that is to come again, or else one that the player has not had."""
    had = [recall for recall in recalls if recall.card in words]
    again = repetition(practice, had, len(words))
    return again or _draw_word(seed, words, {recall.card for recall in had})


def _draw_from_part(seed: int, words: Sequence[str], drawn: Sequence[str]) -> str:
    """Return a word of a part of a list, which is used up long before the list's round ends.

    From then on it gives the word that was played longest ago.
    """
    played = [word for word in drawn if word in words]
    return played[0] if len(played) == len(words) else _draw_word(seed, words, set(played))


def _draw_word(seed: int, words: Sequence[str], played: set[str]) -> str:
    """Return one of the other words, without going through a list that may have millions."""
    number = draw(stream(seed, "word"), 0, len(words) - len(played))
    for passed_over in sorted(map(words.index, played)):
        if passed_over <= number:
            number += 1
    return words[number]
