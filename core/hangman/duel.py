"""Two people who take turns to set a word for each other.

Each word is a match of its own, whose first event says how the earlier ones went. So the latest
match alone gives the score, also after a restart, or when it has come as a file.
"""

from typing import NamedTuple

from pydantic import ValidationError

from core.engine.events import NAMELESS
from core.engine.rules import Json
from core.engine.wording import solo_name
from core.hangman.events import MOST_ROUNDS, Duel
from core.hangman.state import State
from core.people.avatars import Avatar
from core.support.errors import Refused
from core.support.language import N_, _
from core.support.text import clean_name


class StandIn(NamedTuple):
    """An animal, which a child can tell from the other side without reading."""

    name: str
    avatar: Avatar


_STAND_INS = (
    StandIn(N_("Cat"), Avatar("orange", "cat")),
    StandIn(N_("Bear"), Avatar("teal", "bear")),
)


class Standing(NamedTuple):
    """A duel between two words, or during one. A word found is a point for its guesser.

    Attributes:
        names: The two sides' stored names. Side 0 guesses first.
        rounds: How many words each of them gets.
        found: Whether each finished word was found, in the order of play.
    """

    names: tuple[str, str]
    rounds: int
    found: tuple[bool, ...] = ()

    @classmethod
    def of(cls, state: State) -> "Standing | None":
        """Return how a match's duel stands, if it is part of one. A fork is not."""
        duel = state.chosen.duel
        if duel is None or state.chosen.forked_from:
            return None
        names = (duel.setter, state.name) if len(duel.found) % 2 else (state.name, duel.setter)
        return cls(names, duel.rounds, (*duel.found, state.won) if state.over else duel.found)

    @classmethod
    def in_preview(cls, preview: Json) -> "Standing | None":
        """Return the same from what lists keep of a match, with the names that it has."""
        if "duel" not in preview:
            return None
        duel, (guesser, setter) = preview["duel"], preview["names"]
        names = (setter, guesser) if duel["word"] % 2 else (guesser, setter)
        return cls(names, duel["rounds"], tuple(duel["found"]))

    @property
    def guesser(self) -> int:
        """The side that guesses the present word, or the next."""
        return len(self.found) % 2

    @property
    def setter(self) -> int:
        """The other side."""
        return 1 - self.guesser

    @property
    def points(self) -> tuple[int, int]:
        """The score."""
        return sum(self.results(0)), sum(self.results(1))

    @property
    def over(self) -> bool:
        """Whether both have had all their words."""
        return len(self.found) == 2 * self.rounds

    @property
    def leader(self) -> int | None:
        """The side with more points, if there is one."""
        first, second = self.points
        return None if first == second else int(second > first)

    def results(self, side: int) -> tuple[bool, ...]:
        """Return whether one side has found each of its words so far."""
        return self.found[side::2]

    def stand_in(self, side: int) -> StandIn | None:
        """Return the animal that a side without a name plays as. Facing a name, it is the cat."""
        if self.names[side] != NAMELESS:
            return None
        return _STAND_INS[side if self.names[1 - side] == NAMELESS else 0]

    def shown_names(self) -> list[str]:
        """Return the names as people read them."""
        animals = map(self.stand_in, (0, 1))
        return [_(one.name) if one else name for one, name in zip(animals, self.names, strict=True)]

    def score_line(self) -> str:
        """Return the names with the score between them."""
        (first, second), points = self.shown_names(), self.points
        return f"{first} {points[0]} : {points[1]} {second}"

    def options(self) -> Json:
        """Return the options of the next match, but for its word and clue."""
        duel = {"setter": self.names[self.setter], "rounds": self.rounds, "found": list(self.found)}
        return {"name": self.names[self.guesser], "duel": duel}

    def rematch(self) -> "Standing":
        """Return a new duel, in which the other side guesses first."""
        return Standing((self.names[1], self.names[0]), self.rounds)


def guesser_stand_in(state: State) -> StandIn | None:
    """Return the animal that a match's guesser plays as, in a duel and without a name."""
    standing, duel = Standing.of(state), state.chosen.duel
    return standing.stand_in(len(duel.found) % 2) if standing and duel else None


def guesser_name(state: State, name: str) -> str:
    """Return what a match's guesser of this name is called: in a duel, as in its score."""
    animal = guesser_stand_in(state)
    return _(animal.name) if animal and name == NAMELESS else solo_name(name)


def duel_preview(state: State) -> Json:
    """Return what a duel adds to the preview of one of its matches."""
    standing, duel = Standing.of(state), state.chosen.duel
    if standing is None or duel is None:
        return {}
    return {
        "names": [state.name, duel.setter],
        "duel": {"word": len(duel.found), "rounds": duel.rounds, "found": list(standing.found)},
        "goes_on": not standing.over,
    }


def duel_of(option: object) -> Duel | None:
    """Return the value of the option ``duel``, or raise Refused."""
    if option is None:
        return None
    try:
        duel = Duel.model_validate(option)
    except ValidationError as invalid:
        raise _bad_duel() from invalid
    if len(duel.found) >= 2 * duel.rounds:
        raise _bad_duel()
    return duel.model_copy(update={"setter": clean_name(duel.setter)})


def _bad_duel() -> Refused:
    return Refused(
        _(
            "A duel needs a setter, 1 to {most} rounds, and a word that is still to be played.",
            most=MOST_ROUNDS,
        )
    )
