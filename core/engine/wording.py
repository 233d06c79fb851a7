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


@dataclass(frozen=True, kw_only=True)
class Wording(Generic[StateT]):
    """A game's wording. None of it is stored.

    Attributes:
        caption: Who plays, and how far they got, from a match's preview.
        describe: A position as lines of text.
        display_name: A stored name as people read it; games translate their default names.
        category_name: What one of the high-score lists is called.
    """

    caption: Callable[[Json], tuple[str, str]]
    describe: Callable[[StateT], list[str]]
    display_name: Callable[[str], str]
    category_name: Callable[[str], str] = str


def solo_name(name: str) -> str:
    """Return a solo player's name as people read it."""
    return _("Player") if name == NAMELESS else name
