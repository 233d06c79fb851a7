"""A game as the rest of Spielkiste knows it: its rules, its scoring and its wording."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from core.engine.rules import Json, Rules, StateT
from core.engine.scoring import Scoring
from core.engine.wording import Wording


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[StateT]):
    """One game under one version of its rules.

    Attributes:
        name: Its key in commands and in the store, and the prefix of its first event's type.
        title: Its name on screen.
        rules: What may happen, and what follows from it.
        scoring: What a match counts for.
        wording: How a match is told.
        view: A state as the public JSON.
        preview: The little of a state that lists keep, to show a match without loading it.
            Its ``names`` are all the stored names in it, which lists replace by the present
            ones. A search also finds its ``keywords``, if it has any. ``goes_on`` says that
            it is part of a series, which its end does not finish.
        labels: What sets a match apart in lists, such as "comeback"; it is given the timeline.
        bots: The computer players by name, weakest first; each returns a command.
    """

    name: str
    title: str
    rules: Rules[StateT, Any]
    scoring: Scoring[StateT]
    wording: Wording[StateT]
    view: Callable[[StateT], Json]
    preview: Callable[[StateT], Json]
    labels: Callable[[Any], tuple[str, ...]] = lambda _timeline: ()
    bots: Mapping[str, Callable[[StateT], str]] = field(default_factory=dict)
