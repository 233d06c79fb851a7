"""How a game's matches are put into words, in the current language."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from core.engine.events import NAMELESS
from core.engine.rules import Json, StateT
from core.support.language import _


class Line(NamedTuple):
    """One line of a move list.

    Attributes:
        text: What happened.
        actor: The seat that acted, if the game has seats.
        token: A short value to show beside the text, such as the die's face.
        marked: Whether the replay's scrubber marks this moment.
        kind: What sort of moment it is, for a game's own icons.
    """

    text: str
    actor: str = ""
    token: str = ""
    marked: bool = False
    kind: str = ""


class Seat(NamedTuple):
    """Somebody in a match: the stored name, and the colour if the game has colours.

    ``called`` is what somebody without a name is shown as, if not as usual.
    """

    name: str
    colour: str = ""
    is_computer: bool = False
    called: str = ""


class Glance(NamedTuple):
    """A match as a row of a list shows it.

    Attributes:
        sides: Who plays, partners together; by place once there is a winner.
        result: How it came out, or how far it has got.
        won: Whether the first side has won or lost; None if neither.
    """

    sides: list[list[Seat]]
    result: str
    won: bool | None = None


PresentName = Callable[[str], str]
"""Says what the person behind a stored name is called today."""


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[StateT]):
    """A game's wording. None of it is stored.

    Attributes:
        caption: Who plays, and how far they got, from a match's preview.
        glance: The same in parts, for a list that draws them.
        describe: A position as lines of text.
        display_name: A stored name as people read it; games translate their default names.
        category_name: What one of the high-score lists is called.
        known_as: A state for showing, with everyone whom its move list names under today's name.
        labels: All the labels that a match can have.
        label_name: What one of them is called.
        series: For a game that is played many times in a row: what so many matches are called,
            and how to say that so many of them were won.
    """

    caption: Callable[[Json], tuple[str, str]]
    glance: Callable[[Json], Glance]
    describe: Callable[[StateT], list[str]]
    display_name: Callable[[str], str]
    category_name: Callable[[str], str] = str
    known_as: Callable[[StateT, PresentName], StateT] = lambda state, _present_name: state
    labels: tuple[str, ...] = ()
    label_name: Callable[[str], str] = str
    series: Callable[[int, int], tuple[str, str]] | None = None


def solo_name(name: str) -> str:
    """Return a solo player's name as people read it."""
    return _("Player") if name == NAMELESS else name


def stand_in_name(name: str) -> str:
    """Return what a computer is called that plays on for a person."""
    return _("Computer for {name}", name=name)
