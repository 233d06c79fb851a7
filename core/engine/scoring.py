"""How a game's matches count: for the high scores, and for each player's statistics."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from core.engine.events import Event
from core.engine.recall import Answer
from core.engine.rules import StateT

Tally = Mapping[str, int]
"""Counts that add up across matches; "matches" is always among them."""
Placings = tuple[tuple[str, ...], ...]
"""A match's sides, best first, each with the names of its humans; computers have none."""

_ONCE_A_MATCH = ("matches", "wins")


def joined(tallies: Iterable[Tally]) -> Tally:
    """Return one match's tally for a person who took part in it under several names."""
    total: Counter[str] = Counter()
    for tally in tallies:
        total.update(tally)
    return {key: min(count, 1) if key in _ONCE_A_MATCH else count for key, count in total.items()}


class Result(NamedTuple):
    """What one match gives one name, on one of the game's high-score lists."""

    name: str
    points: int
    category: str = ""


class Score(NamedTuple):
    """A figure and the id of the match that set it."""

    points: int
    match: str


@dataclass(frozen=True, kw_only=True)
class Scoring(Generic[StateT]):
    """A game's scoring. What it returns is stored, so a change needs a new projection version.

    Attributes:
        is_decided: Whether a match counts, which may be before it is over.
        results: What a decided match gives each name.
        stated_results: What a finished match's file states, if that is not ``results``. The file
            format has fixed it for good.
        high_scores: What one name's results, oldest first, put on the high-score list.
        names: The names of the humans who take part in a match, or have.
        condense: Returns a few scores that can stand for consecutive results: ``high_scores``
            gives the same for either, whatever comes before and after. By default all stay.
        tally: What a decided match adds to each name's statistics. It is given the last state
            and the events of the line of play, the latest first; a real-time match keeps none.
        answer: Whether the player of a decided match knew the card that it drew, if it drew one.
        placings: How a decided match's sides stand, for the league; empty if nobody has won.
        categories: The names of the high-score lists, if the game keeps several.
    """

    is_decided: Callable[[StateT], bool]
    results: Callable[[StateT], tuple[Result, ...]]
    high_scores: Callable[[Sequence[Score]], list[Score]]
    tally: Callable[[StateT, Iterable[Event]], dict[str, Tally]]
    names: Callable[[StateT], Iterable[str]] = lambda _state: ()
    condense: Callable[[Sequence[Score]], list[Score]] = list
    stated_results: Callable[[StateT], tuple[Result, ...]] | None = None
    answer: Callable[[StateT], Answer | None] = lambda _state: None
    placings: Callable[[StateT], Placings] | None = None
    categories: tuple[str, ...] = ()
